"""What the organiser chooses about a list, and what the event remembers of it for the next import."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace

from umpire.fields.inputs import Json
from umpire.roster.headings import FIELDS

IGNORE = "ignore"
KEPT_KINDS = {"check": "Check", "contact": "Emergency contact", "note": "Note"}
COLUMN_CHOICES = {
    **FIELDS,
    **{kind: f"Keep: {label.lower()}" for kind, label in KEPT_KINDS.items()},
    IGNORE: "Leave out",
}
# A sheet may also be "side:ID", and a row "same:NUMBER".
SHEET_CHOICES = {"read": "Read it", "unit": "Read it, as the unit of this name", IGNORE: "Leave out"}
ROW_CHOICES = {
    "person": "A person or vehicle",
    "unit": "The unit of the rows below",
    "headings": "Headings",
    "new": "Someone new",
    IGNORE: "Leave out",
}


@dataclass(frozen=True, kw_only=True)
class Corrections:
    """docs/rosters.md describes each."""

    sheet: str = ""
    sheets: Mapping[str, str] = field(default_factory=dict)
    encoding: str = ""
    separator: str = ""
    columns: Mapping[str, int] | None = None
    headings: Mapping[str, str] = field(default_factory=dict)
    labels: Mapping[str, str] = field(default_factory=dict)
    rows: Mapping[str, str] = field(default_factory=dict)
    vehicles: bool | None = None
    side: str = ""
    unit: str = ""
    words: Mapping[str, str] = field(default_factory=dict)
    accept_guesses: bool = False


@dataclass
class Remembered:
    """Choices that hold for a later list. The `side` and `unit` of one unit's own list do not."""

    encoding: str = ""
    sheets: dict[str, str] = field(default_factory=dict)
    words: dict[str, str] = field(default_factory=dict)
    headings: dict[str, str] = field(default_factory=dict)
    """By a column's `id`."""
    rows: dict[str, str] = field(default_factory=dict)
    """By a digest of the row's cells, because its number changes."""
    vehicles: dict[str, bool] = field(default_factory=dict)
    """By a digest of the table's headings."""

    def updated(self, newer: "Remembered") -> "Remembered":
        merged: Json = {name: getattr(self, name) | new for name, new in vars(newer).items() if name != "encoding"}
        return replace(self, encoding=newer.encoding or self.encoding, **merged)
