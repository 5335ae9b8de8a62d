"""Reads, checks and writes a club's rules file. `static/src/phone/house-rules/` is its twin."""
