"""How many cases the seeded tests try."""

import os

_SCALE = float(os.environ.get("UMPIRE_SEED_SCALE", "1"))


def scaled(count):
    """`make test-fast` tries a quarter of the cases. A scale above 1 searches further than CI does."""
    return max(1, round(count * _SCALE))


def thinned(cases):
    """All of a list at full scale, and evenly spaced ones below it."""
    return cases[:: max(1, round(1 / _SCALE))]
