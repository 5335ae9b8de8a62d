"""Whole days, as the manual tells new users to run them."""
