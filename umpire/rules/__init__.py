"""What does the book say? Pure functions from a rulebook and a situation to a verdict."""
