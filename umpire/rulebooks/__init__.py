"""Which numbers? A TOML file for each book, and the loader that applies a scenario's changes."""
