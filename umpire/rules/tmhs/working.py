"""Collects a ruling's working. It reads the book's numbers and fills in the book's sentences."""

import math
import re
from collections.abc import Callable, Iterator
from fractions import Fraction
from typing import Any, TypeVar

from umpire.fields.inputs import Choice, Fields, Group, InputError, Json, fields_of
from umpire.rules.book import Rulebook
from umpire.rules.house_rules import cite
from umpire.rules.units import in_units, sentence_in_units
from umpire.rules.verdict import Roll, Ruling, Step, Verdict

Situation = TypeVar("Situation")
_GAP = re.compile(r"\{(\w+)(?:\|([^|}]*)\|([^}]*))?\}")
_PLACES = 6


class Working:
    """A sentence's gap is `{name}`, or `{name|round|rounds}` for a count with its noun.

    It is filled from the gaps given, the figures, the situation or the settings, in that order.
    """

    def __init__(self, book: Rulebook, fields: Fields, values: Json) -> None:
        self.book = book
        self.figures: dict[str, int | Fraction] = {}
        self.values = {**{name: field.default for name, field in fields.items()}, **values}
        self._fields = fields
        self._steps: list[Step] = []
        self._notes: list[str] = []
        self._settings_used: set[str] = set()

    def setting(self, name: str) -> Any:
        """Whatever is read here is noted in the verdict if the scenario has changed it."""
        self._settings_used.add(name)
        return self.book.numbers[name]

    def number(self, name: str) -> int:
        return int(self.setting(name))

    def measure(self, name: str) -> Fraction:
        return Fraction(str(self.setting(name)))

    def value(self, name: str) -> Any:
        if name in self.figures:
            return self.figures[name]
        return self.values[name] if name in self.values else self.setting(name)

    def label(self, option: str) -> str:
        return next((choice.options[option] for choice in _choices(self._fields) if option in choice.options), option)

    def fill(self, template: str, **gaps: object) -> str:
        def filled(gap: re.Match[str]) -> str:
            name, one, many = gap.groups()
            value = gaps[name] if name in gaps else self.value(name)
            if name in self._fields and isinstance(choice := self._fields[name].input, Choice):
                value = choice.options.get(str(value), value)
            text = shown(value)
            return text if one is None else f"{text} {one if text == '1' else many}"

        return _GAP.sub(filled, sentence_in_units(template, self.book.numbers))

    def say(self, sentence: str, /, **gaps: object) -> str:
        return self.fill(self.book.words[sentence], **gaps)

    def step(self, rule: str, sentence: str, /, **gaps: object) -> None:
        self.add_step(rule, self.say(sentence, **gaps))

    def note(self, sentence: str, /, **gaps: object) -> None:
        self.add_note(self.say(sentence, **gaps))

    def impossible(self, field: str, sentence: str, /, **gaps: object) -> InputError:
        return InputError(field, self.say(sentence, **gaps))

    def verdict(self, outcome: str, sentence: str, /, **gaps: object) -> Verdict:
        return self.conclude(outcome, self.say(sentence, **gaps))

    def add_step(self, rule: str, text: str) -> None:
        self._steps.append(Step(rule, text))

    def add_note(self, text: str) -> None:
        self._notes.append(text)

    def conclude(self, outcome: str, call: str) -> Verdict:
        figures = {name: int(n) if n.denominator == 1 else float(shown(n)) for name, n in self.figures.items()}
        changes = map(self._change, sorted(self._settings_used & self.book.changed))
        return Verdict(outcome, call, figures, tuple(map(self._cited, self._steps)), (*self._notes, *changes))

    def _cited(self, step: Step) -> Step:
        used = (
            name for name in sorted(self._settings_used) if self.book.settings.get(name, {}).get("rule") == step.rule
        )
        return Step(cite(self.book.house_rules, step.rule, *used), step.text)

    def _change(self, name: str) -> str:
        setting = self.book.settings[name]

        def worded(value: Any) -> str:
            if value is None:
                return self.say("setting_empty")
            unit = in_units(setting.get("unit", ""), self.book.numbers)
            return f"{dict(setting.get('options', ())).get(value) or shown(value)} {unit}".strip()

        now, club = self.book.numbers[name], self.book.house_rules.settings if self.book.house_rules else {}
        usual = club.get(name, setting["value"])
        return self.say(
            "house_rule" if name in club and now == usual else "scenario_change",
            rule=cite(self.book.house_rules, setting["rule"], name),
            label=setting["label"],
            now=worded(now),
            usual=worded(usual),
        )


def shown(value: object) -> str:
    """Text as it is; a number as a decimal, cut short and never rounded up."""
    if isinstance(value, str):
        return value
    whole, part = divmod(math.floor(Fraction(str(value)) * 10**_PLACES), 10**_PLACES)
    return f"{whole}.{part:0{_PLACES}}".rstrip("0").rstrip(".")


def ruling(
    id: str, title: str, rule: str, situation: Callable[..., Situation]
) -> Callable[[Callable[[Working, Situation], Verdict]], Ruling]:
    """Makes a ruling of a function that judges the declared `situation`."""
    fields = fields_of(situation)

    def declare(judge: Callable[[Working, Situation], Verdict]) -> Ruling:
        def decide(book: Rulebook, values: Json, _: Roll) -> Verdict:
            return judge(Working(book, fields, values), situation(**values))

        return Ruling(id, title, rule, fields, decide)

    return declare


def _choices(fields: Fields) -> Iterator[Choice]:
    for field in fields.values():
        if isinstance(field.input, Choice):
            yield field.input
        elif isinstance(field.input, Group):
            yield from _choices(fields_of(field.input.of))
