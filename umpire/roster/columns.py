"""Where a sheet's headings are, and which column holds what."""

import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from functools import partial

from umpire.roster.formats.sheet import Row, Sheet
from umpire.roster.headings import fields_named
from umpire.roster.words import Vocabulary

NAME_FIELDS = frozenset({"name", "first_name", "last_name", "vehicle"})
_ROWS_SAMPLED = 50
# A man who lives in Germany, or speaks German, may well fight for the Allies.
_ABOUT_HOME = re.compile(r"country|land|pays|address|home|from|langu|sprache|citizen", re.IGNORECASE)


@dataclass(frozen=True)
class Layout:
    """`heading` is None for a list with none. `columns` maps a field to a place, counted from 0."""

    heading: Row | None
    columns: Mapping[str, int]
    vehicles: bool

    def body(self, sheet: Sheet) -> Sequence[Row]:
        """The rows below the headings, less their repeats, and gaps that only a column we ignore runs through."""
        below = [row for row in sheet.rows if self.heading is None or row.number > self.heading.number]
        if self.heading is None or not self.columns:
            return below
        headings = self._picked(self.heading)
        return [row for row in below if any(cells := self._picked(row)) and cells != headings]

    def _picked(self, row: Row) -> list[str]:
        return [cell_at(row, place).lstrip("\ufeff").lower() for place in self.columns.values()]


def cell_at(row: Row, place: int) -> str:
    return row.cells[place].strip() if place < len(row.cells) else ""


def find_heading(sheet: Sheet) -> Row | None:
    """The row near the top that names the most fields. A title may name one, and a man may be called Side."""
    best = max(sheet.rows[:_ROWS_SAMPLED], key=heading_merit)
    named = fields_named(best.cells)
    return best if len(named) > 1 or NAME_FIELDS & named.keys() else None


def heading_merit(row: Row | None) -> tuple[bool, int]:
    named = fields_named(row.cells if row else ())
    return bool(NAME_FIELDS & named.keys()), len(named)


def guess_layout(sheet: Sheet, vocabulary: Vocabulary) -> Layout:
    heading = find_heading(sheet)
    sample = [row for row in sheet.rows if heading is None or row.number > heading.number][:_ROWS_SAMPLED]
    columns = fields_named(heading.cells) if heading else {}
    if heading is None:
        _guess_unheaded(columns, sample, vocabulary)
    else:
        _settle_by_words(columns, heading, sample, vocabulary)
    return Layout(heading, columns, _lists_vehicles(columns, sample))


def _guess_unheaded(columns: dict[str, int], sample: Sequence[Row], vocabulary: Vocabulary) -> None:
    tests: dict[str, Callable[[str], object]] = {
        "number": str.isdigit,
        "role": partial(vocabulary.meaning, "role"),
        "side": partial(vocabulary.meaning, "side"),
        "name": _has_letters,
        "unit": _has_letters,
    }
    places = range(max(len(row.cells) for row in sample))
    for field, fits in tests.items():
        fitting = [place for place in places if place not in columns.values() and _share(sample, place, fits) > 50]
        if fitting:
            columns[field] = fitting[0]


def _settle_by_words(columns: dict[str, int], heading: Row, sample: Sequence[Row], vocabulary: Vocabulary) -> None:
    """Headings such as "Type", "Team" and "Impression" could be anything, so the words beneath them decide."""
    places = [place for place, title in enumerate(heading.cells) if not _ABOUT_HOME.search(title)]

    def share(field: str, place: int) -> int:
        return _share(sample, place, partial(vocabulary.meaning, field))

    if "category" in columns and not share("category", columns["category"]):
        del columns["category"]
    for field in ("role", "side"):
        if field in columns and share(field, columns[field]):
            continue
        fitting = [place for place in places if place not in columns.values() and share(field, place) == 100]
        if fitting:
            columns[field] = fitting[0]


def _has_letters(cell: str) -> bool:
    return any(map(str.isalpha, cell))


def _share(sample: Sequence[Row], place: int, fits: Callable[[str], object]) -> int:
    """The percentage of a column's filled cells that fit."""
    cells = [cell for row in sample if (cell := cell_at(row, place))]
    return 100 * sum(bool(fits(cell)) for cell in cells) // max(len(cells), 1)


def _lists_vehicles(columns: Mapping[str, int], sample: Sequence[Row]) -> bool:
    """A sign-up form may ask who brings a vehicle, and is still a list of people."""
    if columns.keys() & {"role", "first_name", "last_name"}:
        return False
    if "vehicle" in columns and "name" not in columns:
        return True
    if "category" in columns:
        return all(cell_at(row, columns["category"]) for row in sample) or "projectile_consent" in columns
    return "projectile_consent" in columns and bool(columns.keys() & {"vehicle", "model"})
