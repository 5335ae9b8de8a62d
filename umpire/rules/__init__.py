"""The rulings: pure functions from a rulebook and a situation to a verdict."""
