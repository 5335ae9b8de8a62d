"""Finds yards where a metric scenario must have none."""

import re

_YARDS = re.compile(r".{0,40}\b(?:yards?|yds?)\b.{0,20}", re.IGNORECASE)


def yards_in(text):
    """Each mention, with the words around it. A name such as `range_yd` is not one."""
    return _YARDS.findall(text)
