"""The rulebooks' numbers and sentences, in `data/`, and the loader that applies a scenario's changes."""
