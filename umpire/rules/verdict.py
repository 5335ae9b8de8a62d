"""A ruling, and the verdict that it gives."""

from collections.abc import Callable, Mapping
from dataclasses import asdict, dataclass, field

from umpire.fields.inputs import Fields, Json, describe_fields, read_fields
from umpire.rules.book import Rulebook

Roll = Callable[[int], int]
"""A fair pick from `range(n)`. The rules have no randomness of their own."""


@dataclass(frozen=True)
class Step:
    """One line of working, and the paragraph that it rests on."""

    rule: str
    text: str


@dataclass(frozen=True)
class Verdict:
    outcome: str
    call: str
    """The sentence to shout."""
    figures: Mapping[str, int | float] = field(default_factory=dict)
    working: tuple[Step, ...] = ()
    notes: tuple[str, ...] = ()
    """Where the result rests on our reading or on a scenario's change."""

    def as_json(self) -> Json:
        return asdict(self)


@dataclass(frozen=True)
class Ruling:
    id: str
    title: str
    rule: str
    fields: Fields
    judge: Callable[[Rulebook, Json, Roll], Verdict]
    """Takes the values read by `fields`."""

    def decide(self, book: Rulebook, situation: object, roll: Roll) -> Verdict:
        return self.judge(book, read_fields(self.fields, situation), roll)

    def describe(self) -> Json:
        return {"id": self.id, "title": self.title, "rule": self.rule, "fields": describe_fields(self.fields)}
