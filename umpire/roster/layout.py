"""What each column of a table is read as, and why the others are left out."""

from collections.abc import Iterable
from dataclasses import dataclass, field

from umpire.roster.choices import IGNORE
from umpire.roster.columns import Column
from umpire.roster.headings import FIELDS, main_field
from umpire.roster.tables import Table

LEFT_OUT = "You chose to leave it out"
LEFT_OUT_BEFORE = "You chose to leave it out at an earlier import"
_REASONS = {
    "emergency": "It is about an emergency contact",
    "other_person": "It is about someone else",
    "buyer": "It is about who booked or paid",
    "persona": "It is not the real name",
    "record": "It belongs to the form or the booking",
    "middle": "First and last name are enough",
}


@dataclass
class Layout:
    """A field may have several columns, as where a form has a branch for each side. The first that is filled counts."""

    table: Table
    columns: list[Column]
    fields: dict[str, list[Column]] = field(default_factory=dict)
    kept: dict[Column, str] = field(default_factory=dict)
    reasons: dict[Column, str] = field(default_factory=dict)
    doubts: dict[Column, tuple[str, str]] = field(default_factory=dict)
    """Why the organiser is asked about a column, and the field that it may be."""
    vehicles: bool = False
    vehicles_in_doubt: bool = False
    names_in_doubt: bool = False
    """No heading says which column has the names, so nothing goes in until the organiser agrees."""

    def field_of(self, column: Column) -> str:
        return next((name for name, columns in self.fields.items() if column in columns), "")

    def choice_for(self, column: Column) -> str:
        return self.kept.get(column) or self.field_of(column) or IGNORE

    def shown_columns(self) -> list[Column]:
        return [column for column in self.columns if column.title or column.values]

    def free(self, *, with_kept: bool = False) -> list[Column]:
        """Those that hold something, and that nothing has been decided about."""
        taken = {column for columns in self.fields.values() for column in columns} | self.reasons.keys()
        return [
            column
            for column in self.columns
            if column.values and column not in taken and (with_kept or column not in self.kept)
        ]

    def take(self, name: str, columns: Iterable[Column]) -> None:
        """The first, and each later one that is filled only where those before it are not."""
        for column in columns:
            taken = self.fields.setdefault(name, [])
            if not any(column.overlaps(other) for other in taken):
                taken.append(column)

    def release(self, column: Column) -> None:
        others = {name: [each for each in columns if each is not column] for name, columns in self.fields.items()}
        self.fields = {name: columns for name, columns in others.items() if columns}
        self.reasons.pop(column, None)
        self.doubts.pop(column, None)

    def why_left_out(self, column: Column) -> str:
        if self.choice_for(column) != IGNORE:
            return ""
        if column in self.reasons:
            return self.reasons[column]
        if not column.values:
            return "It is empty"
        if reason := next((text for concept, text in _REASONS.items() if concept in column.heading.concepts), ""):
            return reason
        if rivals := self.fields.get(name := main_field(column.heading)):
            return f"“{rivals[0].key}” is read as {FIELDS[name].lower()}"
        return "The roster has no place for it" if column.heading.concepts else "Umpire cannot tell what it is"
