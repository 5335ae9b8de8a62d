"""One run of a procedure: its rulebook, its dice, and the text and figures that it collects."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from fractions import Fraction
from typing import Any, Literal, TypeVar

from umpire.fields.inputs import InputError, Json
from umpire.rules.book import Rulebook
from umpire.rules.tabletop.dice import D6, Dice, Die, faces_text
from umpire.rules.tabletop.wording import describe_throw, fill

Outcome = str | int
"""A name, or a count."""
REFUSED = "refused"
Value = TypeVar("Value")


@dataclass(frozen=True)
class Mark:
    """A template on the table, placed from the aiming point; drifting smoke is placed from the mark before it."""

    shape: Literal["zone", "strip", "drift"]
    """`zone`, `strip` or `drift`."""
    width_in: int
    length_in: int = 0
    bearing_deg: int = 0
    distance_in: int = 0

    def moved(self, bearing_deg: int, distance_in: int) -> "Mark":
        return replace(self, bearing_deg=bearing_deg % 360, distance_in=distance_in)


@dataclass(frozen=True)
class NextStep:
    ruling: str
    situation: Json
    """The inputs that carry over."""


def required(value: Value | None, field: str, why: str) -> Value:
    """An input that only some situations need."""
    if value is None:
        raise InputError(field, f"is required: {why}")
    return value


class Run:
    """Sentences are named by key: the book's `PROCEDURE.KEY` if it has one, else its `KEY`."""

    def __init__(self, book: Rulebook, procedure: str, dice: Dice) -> None:
        self.book = book
        self.tables = book.numbers
        self.dice = dice
        self.figures: dict[str, int | float] = {}
        self.terms: dict[str, str] = {}
        """Words from the situation, for the gaps in its outcomes' calls."""
        self.variant = ""
        """Names another set of sentences, `VARIANT.KEY`, for a situation in which an outcome means something else."""
        self.marks: list[Mark] = []
        self.next_steps: list[NextStep] = []
        self.readings: dict[str, None] = {}
        """The gaps in the text that were met, in order."""
        self._procedure = procedure
        self._working_lines: list[tuple[int, str, Json]] = []
        self._call_additions: list[tuple[str, Json]] = []

    def say(self, key: str, **values: object) -> None:
        """Adds a line of working. Each throw gets a line without this."""
        self._working_lines.append((len(self.dice.throws), key, values))

    def add(self, key: str, **values: object) -> None:
        """Adds a sentence to the call."""
        self._call_additions.append((key, values))

    def record(self, **figures: int | float) -> None:
        self.figures.update(figures)

    def offer(self, ruling: str, **situation: object) -> None:
        """Offers another ruling as the next step."""
        given = {name: value for name, value in situation.items() if value is not None}
        plain = {name: float(value) if isinstance(value, Fraction) else value for name, value in given.items()}
        self.next_steps.append(NextStep(ruling, plain))

    def refuse(self, key: str, **values: object) -> str:
        self.say(key, **values)
        self.add(key, **values)
        return REFUSED

    def reading(self, key: str) -> Any:
        """Notes that the result rests on our reading of a gap in the text. Returns its value, if it is a setting."""
        if key not in self.readings:
            self.readings[key] = None
            self.say(key)
        return self.tables.get(key)

    def inches(self, distance: Fraction) -> int:
        dropped = distance.denominator > 1 and self.reading("rounded_range") == "down"
        return math.floor(distance) if dropped else math.ceil(distance)

    def band(self, limits: Sequence[int], score: int) -> int:
        """The place of the first limit that `score` does not pass; one more than the last if it passes them all."""
        return sum(score > limit for limit in limits)

    def chart(self, purpose: str, limits: Sequence[int], *results: str, die: Die = D6) -> str:
        """Throws on a chart that gives each result up to its limit, and the last one above them all."""
        rows = {result: [f for f in die.faces if results[self.band(limits, f)] == result] for result in results}
        self.say("chart", rows="; ".join(f"{faces_text(faces)}, {result}" for result, faces in rows.items() if faces))
        return results[self.band(limits, self.dice.face(die, purpose))]

    def modifier(self, table: Mapping[str, int], umpire: int = 0, **applies: bool) -> int:
        """Adds up the modifiers of `table` that apply, and the umpire's own."""
        parts = {name: table[name] for name, applied in applies.items() if applied} | {"umpire's own": umpire}
        total = sum(parts.values())
        if any(parts.values()):
            listed = ", ".join(f"{name} {value:+}" for name, value in parts.items() if value)
            self.say("modifiers", listed=listed, total=total)
        return total

    def label(self, outcome: Outcome) -> str:
        """The first sentence of an outcome's call, which therefore must not depend on the figures."""
        return fill(self._call_template(outcome).split(". ")[0].removesuffix("."), n=outcome, **self.terms)

    def call(self, outcome: Outcome) -> str:
        opening = fill(self._call_template(outcome), n=outcome, **self.terms, **self.figures)
        return " ".join([opening, *(self._sentence(key, values) for key, values in self._call_additions)])

    def working(self) -> list[str]:
        said = [(thrown, 0, self._sentence(key, values)) for thrown, key, values in self._working_lines]
        throws = [(place, 1, describe_throw(throw)) for place, throw in enumerate(self.dice.throws)]
        return [text for *_, text in sorted(said + throws, key=lambda line: line[:2])]

    def note(self, reading: str) -> str:
        """What is wrong with the text and, for a setting, which way it is being read."""
        gap, setting = self.book.words[f"reading.{reading}"], self.book.settings.get(reading)
        if setting is None:
            return gap
        whose, label, value = "Your" if reading in self.book.changed else "Our", setting["label"], self.tables[reading]
        shown = dict(setting["options"])[value] if "options" in setting else f"{value} {setting['unit']}".strip()
        return f"{gap} {whose} reading: {label[0].lower()}{label[1:]} {shown}."

    def _sentence(self, key: str, values: Json) -> str:
        return self.note(key) if key in self.readings else fill(self._template(key), **values)

    def _call_template(self, outcome: Outcome) -> str:
        return self._template("n" if isinstance(outcome, int) else outcome)

    def _template(self, key: str) -> str:
        words = self.book.words
        return words.get(f"{self.variant}.{key}") or words.get(f"{self._procedure}.{key}") or words[key]
