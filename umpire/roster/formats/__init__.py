"""From an upload's bytes to sheets of text."""
