"""The setting `units`. The book is written in yards, and a metric scenario plays the same numbers as metres.

In our own sentences, "yard", "yards" and "yd" stand for the scenario's unit. Convert a sentence before its gaps are
filled, so that nobody's own text is altered. The twins are `rules/units.ts` and `rules/book-units.ts`.
"""

import math
import re
from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from umpire.rules.book import Rulebook

Numbers = Mapping[str, Any]
_METRIC = {"yard": "metre", "yards": "metres", "Yards": "Metres", "yd": "m"}
# With its brace, the name of a gap is not in the table.
_WORD = re.compile(r"\{?\w+")
_FEET = re.compile(r"\{(\w+_ft)\} (?:feet|ft)")
_CM_IN_A_FOOT = 30.48


def is_metric(numbers: Numbers) -> bool:
    return numbers.get("units") == "metres"


def in_units(template: str, numbers: Numbers) -> str:
    return _WORD.sub(lambda word: _METRIC.get(word[0], word[0]), template) if is_metric(numbers) else template


def sentence_in_units(template: str, numbers: Numbers) -> str:
    """A length in feet would treble if it were read as metres, so it stays, with its true length in metres after it."""

    def with_metres(feet: re.Match[str]) -> str:
        return f"{feet[0]} ({math.floor(numbers[feet[1]] * _CM_IN_A_FOOT + 0.5) / 100:g} m)"

    return _FEET.sub(with_metres, in_units(template, numbers)) if is_metric(numbers) else template


def setting_in_units(setting: Mapping[str, Any], numbers: Numbers) -> dict[str, Any]:
    return {**setting, "unit": in_units(setting["unit"], numbers)} if "unit" in setting else dict(setting)


def book_in_units(book: Rulebook, numbers: Numbers) -> Rulebook:
    """For wording its settings. `numbers` are the scenario's as they now stand."""
    return replace(book, settings={name: setting_in_units(each, numbers) for name, each in book.settings.items()})
