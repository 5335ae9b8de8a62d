"""One upload, read as far as it can be without knowing who is on the roster already."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from umpire.battle.core.tags import number_key
from umpire.fields.inputs import InputError, Json, quoted
from umpire.roster.columns import NAME_FIELDS, Layout, cell_at, find_heading, guess_layout, heading_merit
from umpire.roster.entries import UnknownWordError, read_entry, read_number, sentence
from umpire.roster.formats.encodings import ENCODINGS
from umpire.roster.formats.files import read_sheets
from umpire.roster.formats.sheet import Row, Sheet, UnreadableError
from umpire.roster.headings import FIELDS
from umpire.roster.words import Vocabulary


class Problem(NamedTuple):
    row: int
    message: str


@dataclass(frozen=True, kw_only=True)
class Corrections:
    """What the organiser knows better. `side` and `unit` are for the rows that give none.

    `words` is for the `Vocabulary`: what a word means, such as {"side:Italian": "axis"}.
    """

    sheet: str = ""
    encoding: str = ""
    columns: Mapping[str, int] | None = None
    vehicles: bool | None = None
    side: str = ""
    unit: str = ""
    words: Mapping[str, str] = field(default_factory=dict)


@dataclass
class Reading:
    """`entries` is by row. `numbers` gives the first row, good or bad, that claims each number."""

    sheet: Sheet
    layout: Layout
    other_sheets: Sequence[str]
    entries: dict[int, Json] = field(default_factory=dict)
    numbers: dict[str, int] = field(default_factory=dict)
    problems: list[Problem] = field(default_factory=list)
    unknown_words: dict[tuple[str, str], None] = field(default_factory=dict)
    notes: list[Problem] = field(default_factory=list)
    refusal: str = ""


def read_roster(content: bytes, vocabulary: Vocabulary, corrections: Corrections) -> Reading:
    """With no sure column of names, the reading has a `refusal`, and only shows how it might be read."""
    sheets = read_sheets(content, corrections.encoding)
    sheet = _chosen(sheets, corrections.sheet)
    layout = _corrected(guess_layout(sheet, vocabulary), corrections)
    reading = Reading(sheet, layout, [other.name for other in sheets if other is not sheet])
    if not NAME_FIELDS & layout.columns.keys() or (layout.heading is None and corrections.columns is None):
        first_row = quoted(", ".join((layout.heading or sheet.rows[0]).cells))
        reading.refusal = f'Found no column of names in {first_row}. Put the heading "Name" above the names.'
    for row in layout.body(sheet):
        _read_row(reading, row, vocabulary, corrections)
    accented = [(row, entry["name"]) for row, entry in reading.entries.items() if not entry["name"].isascii()]
    if accented and sheet.encoding and not corrections.encoding:
        row_number, name = accented[0]
        doubt = f"Read as {ENCODINGS[sheet.encoding]}. If {quoted(name)} is wrong, choose another encoding."
        reading.notes.append(Problem(row_number, doubt))
    return reading


def _chosen(sheets: Sequence[Sheet], name: str) -> Sheet:
    """Unless one is asked for, the first that looks like a roster: notes often come before it."""
    if not name:
        return max(sheets, key=lambda sheet: min(heading_merit(find_heading(sheet)), (True, 2)))
    for sheet in sheets:
        if sheet.name == name:
            return sheet
    raise UnreadableError(f"The file has no sheet called {quoted(name)}.")


def _corrected(layout: Layout, corrections: Corrections) -> Layout:
    if corrections.columns is not None:
        layout = replace(layout, columns=corrections.columns)
    return layout if corrections.vehicles is None else replace(layout, vehicles=corrections.vehicles)


def _read_row(reading: Reading, row: Row, vocabulary: Vocabulary, corrections: Corrections) -> None:
    layout = reading.layout
    cells = {name: cell_at(row, place) for name, place in layout.columns.items()}
    for name, usual in (("side", corrections.side), ("unit", corrections.unit)):
        if usual and not cells.get(name):
            cells[name] = usual
    try:
        _check_width(row, layout.heading)
        _claim_number(reading.numbers, read_number(cells), row)
        reading.entries[row.number] = read_entry(cells, vocabulary, vehicle=layout.vehicles)
    except InputError as error:
        reading.problems.append(Problem(row.number, sentence(error) if error.field in FIELDS else error.problem))
        if isinstance(error, UnknownWordError):
            reading.unknown_words[error.field, error.word] = None


def _check_width(row: Row, heading: Row | None) -> None:
    if heading and "".join(row.cells[len(heading.cells) :]).strip():
        raise InputError("", "This row has more cells than the headings. Put quotation marks round text with a comma.")


def _claim_number(numbers: dict[str, int], number: str, row: Row) -> None:
    if number and (first := numbers.setdefault(number_key(number), row.number)) != row.number:
        raise InputError("number", f"{number} is repeated: row {first} has it too")
