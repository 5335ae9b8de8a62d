"""Rows that are not people: titles, totals, and headings of sections such as "AXIS" or "Easy Company"."""

import re
from dataclasses import dataclass, field

from umpire.roster.formats.sheet import DATE_MARK, Row
from umpire.roster.headings import read_heading
from umpire.roster.layout import Layout
from umpire.roster.tables import filled
from umpire.roster.values import looks_like_full_name, looks_like_unit
from umpire.roster.words import NEEDS_NO_SIDE, NO_SIDE, Vocabulary, words_in

_TOTAL = re.compile(r"(grand |sub ?)?(totals?|summe|gesamt|totaal|headcount)\b|(sum|count)\W*$", re.IGNORECASE)
_LETTER, _LETTER_OR_DIGIT = re.compile(r"[^\W\d_]"), re.compile(r"[^\W_]")
_ROWS_COMPARED = 100
_DECORATION = re.compile(r"^[-=*_#~\[ ]+|[-=*_#~:\] ]+$|\s*\(\d+( \w+)?\)$")
_PARTS = re.compile(r"\s+[-–—|]\s+|:\s*|\s*\(|\)")


@dataclass
class Sections:
    """What the headings of sections have said so far. `cells` stand in for those that a row leaves empty."""

    vocabulary: Vocabulary
    cells: dict[str, str] = field(default_factory=dict)
    _last_label_row: int = -1

    def read_title(self, row: Row) -> str:
        """A row above the headings. Says what was made of it."""
        cells = filled(row)
        said = self._read(": ".join(cell.rstrip(":") for cell in cells), is_unit=False) if len(cells) < 3 else {}
        said.pop("status", None)
        return self._start(self.cells | said) if said else "It is above the headings."

    def read_row(self, row: Row, layout: Layout, *, is_unit: bool) -> str:
        """Says what was made of a row among the people, or gives "" if it may be a person."""
        cells = list(dict.fromkeys(filled(row)))
        if _is_total(cells):
            return "It is a total."
        if not any(map(_LETTER_OR_DIGIT.search, cells)):
            return "It has no words."
        if len(cells) == 2 and cells[0].endswith(":") and _is_label(cells[0]):
            # "Unit:" and "Side:" may follow one another in either order.
            before = self.cells if row.number == self._last_label_row + 1 else {}
            self._last_label_row = row.number
            return self._start(before | self._read(f"{cells[0].rstrip(':')}: {cells[1]}", is_unit=False))
        # A count may stand beside the heading, as in "Easy Company, 12".
        if len(cells) == 2 and cells[1].isdigit() and row.cell(0) and "number" not in layout.fields:
            cells.pop()
        if len(cells) > 1 and not is_unit:
            return ""
        said = self._read(cells[0].lstrip(DATE_MARK), is_unit=is_unit or _is_set_apart(row, layout))
        return self._start(said) if said else ""

    def end_side(self) -> None:
        """Those under a heading such as "Staff" are not of the side and unit above it."""
        self.cells = {name: text for name, text in self.cells.items() if name == "status"}

    def _read(self, text: str, *, is_unit: bool) -> dict[str, str]:
        text, meaning = _DECORATION.sub("", text), self.vocabulary.meaning
        parts = [part for part in _PARTS.split(text) if part]
        if len(parts) > 1 and _is_label(parts[0]):
            name = "side" if read_heading(parts[0]).names(("side",)) else "unit"
            return {name: text[len(parts[0]) :].lstrip(" :-–—")}
        for opening in (text, *parts[:1]):
            if len(words_in(opening)) < 4 and meaning("status", opening):
                return {"status": opening}
        if (role := meaning("role", text)) not in (None, "soldier", "vehicle"):
            side = (
                {"side": text} if meaning("side", text) and (role in NEEDS_NO_SIDE or len(words_in(text)) > 1) else {}
            )
            return {"role": str(role), **side}
        sides = [part for part in parts if meaning("side", part) not in (None, NO_SIDE) and not _is_numbered(part)]
        rest = [part for part in parts if part not in sides]
        said = {"side": sides[0]} if len({meaning("side", part) for part in sides}) == 1 else {}
        if rest and len(text) < 60 and (is_unit or any(map(looks_like_unit, rest))):
            said["unit"] = " ".join(rest) if said else text
        return said

    def _start(self, said: dict[str, str]) -> str:
        """A side ends the unit before it, and any heading ends a section of medics. A list of the cancelled goes on."""
        lasting = {"status"} if said.get("role") in NEEDS_NO_SIDE else {"status", "side", "unit"}
        lasting -= {"unit"} if "side" in said else set()
        self.cells = {name: text for name, text in self.cells.items() if name in lasting} | said
        return f"It is a heading: the rows below have {' and '.join(f'the {n} “{t}”' for n, t in said.items())}."


def _is_label(text: str) -> bool:
    """Such as "Unit:" or "Side", before its value."""
    label = read_heading(text)
    return label.names(("side", "unit")) and label.is_only("side", "unit", "formation", "name")


def _is_numbered(text: str) -> bool:
    """ "US 29th Infantry" is a unit, though it names a side."""
    return looks_like_unit(text) and any(map(str.isdigit, text))


def _is_total(cells: list[str]) -> bool:
    return any(map(_TOTAL.match, cells)) and sum(bool(_LETTER.search(cell)) for cell in cells) == 1


def _is_set_apart(row: Row, layout: Layout) -> bool:
    """Whether the form of a row with one cell makes it a unit's heading, whatever the unit is called."""
    table, fields = layout.table, layout.fields
    if row.number in table.sheet.merged_across:
        return True
    if any(row.cell(column.place) for column in fields.get("unit", ())):
        return True
    in_number = any(row.cell(c.place) for name in ("number", "row_count") for c in fields.get(name, ()))
    if in_number:
        return not any(map(str.isdigit, filled(row)[0]))
    # The men give a side and no unit, and the list opens with such a row. It could still be a man who gave no side.
    if len(filled(table.rows[0])) > 1 or row is table.rows[-1] or "unit" in fields or "side" not in fields:
        return False
    text = filled(row)[0]
    others = (cells[0] for cells in map(filled, table.rows[:_ROWS_COMPARED]) if len(cells) == 1)
    is_no_name = text.isupper() or not looks_like_full_name(text) or any(map(looks_like_unit, others))
    return is_no_name and any(column.values for column in fields["side"])
