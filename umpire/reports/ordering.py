"""Natural sort order."""

import re


def natural_key(text: str) -> str:
    """A sort key that puts Platoon 2 before Platoon 10."""
    return re.sub(r"\d+", lambda digits: digits[0].zfill(12), text.casefold())
