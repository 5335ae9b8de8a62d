"""Finding the tables on a sheet: one, several under one another, or several side by side."""

import hashlib
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from functools import cached_property, partial
from itertools import pairwise, zip_longest

from umpire.roster.formats.sheet import DATE_MARK, Row, Sheet, column_letter
from umpire.roster.heading_words import CONCEPT_OF
from umpire.roster.headings import NAME_FIELDS, count_headings, main_field, read_heading
from umpire.roster.values import is_date, looks_like_full_name, looks_like_unit
from umpire.roster.words import NO_SIDE, Vocabulary, folded, words_in

# The organiser's choice for a row of a table that starts in this column, or "".
RowChoice = Callable[[Row, int], str]

_ROWS_SAMPLED = 50
_NAME_WORDS = frozenset(
    {word for word, concept in CONCEPT_OF.items() if concept in ("name", "given", "surname", "person", "vehicle")}
    | {"first", "firstname", "fullname", "lastname"}
)
# A survey writes these beneath each question that has one answer.
_SURVEY_SUBHEADINGS = ("response", "openendedresponse")
_GROUP_CONCEPTS = {"name", "person", "emergency", "buyer", "other_person", "persona", "vehicle"}


@dataclass
class Table:
    """`titles` is empty for a list with no headings. `above` holds the rows before the sheet's first headings."""

    sheet: Sheet
    titles: list[str]
    heading_rows: list[Row] = field(default_factory=list)
    rows: list[Row] = field(default_factory=list)
    above: list[Row] = field(default_factory=list)
    first_column: int = 0

    @property
    def signature(self) -> str:
        """Equal for tables with the same headings."""
        return digest([folded(title) for title in self.titles])

    @property
    def first_row(self) -> int:
        return (self.heading_rows or self.rows or self.above)[0].number

    def column_keys(self, width: int) -> list[str]:
        """What the organiser calls each column: its heading, told apart from any other that is the same."""
        keys: dict[str, str] = {}
        for place in range(width):
            title = self.titles[place] if place < len(self.titles) else ""
            key = title or f"Column {column_letter(place + self.first_column)}"
            numbered = (key if n == 1 else f"{key} ({n})" for n in range(1, width + 2))
            key = next(each for each in numbered if each.casefold() not in keys)
            keys[key.casefold()] = key
        return list(keys.values())


def digest(cells: Sequence[str]) -> str:
    text = "\n".join(cell.strip() for cell in cells).rstrip("\n")
    return hashlib.sha256(text.encode(errors="replace")).hexdigest()[:16]


def find_tables(sheet: Sheet, vocabulary: Vocabulary, choice: RowChoice) -> list[Table]:
    if not sheet.rows:
        return []
    finder = _Finder(sheet, vocabulary, choice)
    return [table for left, rows in finder.side_by_side() for table in finder.stacked(rows, left)]


def filled(row: Row) -> list[str]:
    return [text for cell in row.cells if (text := cell.strip())]


@dataclass
class _Finder:
    sheet: Sheet
    vocabulary: Vocabulary
    choice: RowChoice

    @cached_property
    def _sides(self) -> set[str]:
        cells = {cell for row in self.sheet.rows[:_ROWS_SAMPLED] for cell in row.cells}
        return {cell for cell in cells if self.vocabulary.meaning("side", cell) and self._is_value(cell)}

    def side_by_side(self) -> Iterator[tuple[int, Sequence[Row]]]:
        """Each block of columns that is a list of its own, with its first column."""
        rows = self.sheet.rows
        at = self._first_heading(rows, 0)
        starts = [] if at is None else self._block_starts(rows, at)
        if len(starts) < 2:
            yield 0, rows
            return
        for left, right in zip_longest(starts, starts[1:]):
            parts = (Row(row.number, row.cells[left:right]) for row in rows)
            yield left, [part for part in parts if filled(part)]

    def stacked(self, rows: Sequence[Row], left: int) -> Iterator[Table]:
        """A new table starts at each row of other headings."""
        at = self._first_heading(rows, left)
        if at is None:
            yield Table(self.sheet, [], rows=list(rows), first_column=left)
            return
        if self._are_sides(rows, at):
            # A column of names under the name of their side.
            yield Table(self.sheet, ["Name"], [], list(rows[at:]), list(rows[:at]), left)
            return
        start, end = self._heading_span(rows, at)
        table = Table(self.sheet, _titles(rows[start:end]), list(rows[start:end]), [], list(rows[:start]), left)
        while end < len(rows):
            row, start = rows[end], end
            chosen = self.choice(row, left)
            if chosen != "headings" and (chosen or not (self._is_heading(row) or _repeats(row, table))):
                table.rows.append(row)
                end += 1
                continue
            end = start + 1 + self._has_subheadings(rows, start)
            titles = _titles(rows[start:end])
            if _repeats(row, table):
                table.heading_rows += rows[start:end]
            else:
                yield table
                table = Table(self.sheet, titles, list(rows[start:end]), first_column=left)
        yield table

    def _first_heading(self, rows: Sequence[Row], left: int) -> int | None:
        """The first row that is surely headings. Failing that, the row near the top that names the most fields."""
        top = {at: row for at, row in enumerate(rows[:_ROWS_SAMPLED]) if self.choice(row, left) in ("", "headings")}
        for at, row in top.items():
            if self.choice(row, left) or self._is_heading(row):
                return at
        merits = {at: merit for at, row in top.items() if (merit := self._merit(row))[0] > 1}
        if merits:
            return max(merits, key=merits.__getitem__)
        return next((at for at in list(top)[:5] if self._are_sides(rows, at) or self._heads_sides(rows, at)), None)

    def _merit(self, row: Row) -> tuple[int, int]:
        """A title may name one field, and a man's row may hold "Medic" and "Fox Company"."""
        cells = filled(row)
        headings = [read_heading(cell) for cell in cells if not self._is_value(cell)]
        has_name = any(heading.names(NAME_FIELDS) for heading in headings)
        if len(headings) < len(cells) and not has_name:
            return 0, 0
        weak = sum(bool(heading.fields) and not heading.unknown_words for heading in headings)
        return max(len({main_field(heading) for heading in headings} - {""}), min(weak, 2)) + has_name, len(cells)

    def _is_heading(self, row: Row) -> bool:
        # Most rows are ruled out quickly, by a side or by having no word for a name.
        if not self._sides.isdisjoint(row.cells) or _NAME_WORDS.isdisjoint(words_in(" ".join(row.cells)[:400])):
            return False
        cells = filled(row)
        plain = [cell for cell in cells if not read_heading(cell).unknown_words and not self._is_value(cell)]
        understood = [cell for cell in plain if read_heading(cell).concepts]
        has_name = any(read_heading(cell).names(NAME_FIELDS) for cell in plain)
        has_data = any(self._is_value(cell) and not self.vocabulary.meaning("role", cell) for cell in cells)
        return has_name and not has_data and count_headings(plain) > 1 and len(understood) * 5 >= len(cells) * 3

    def _is_value(self, cell: str) -> bool:
        heading = read_heading(cell)
        if heading.concepts & {"side", "name", "unit", "vehicle"} or (heading.concepts and heading.is_only("person")):
            return False
        meaning = self.vocabulary.meaning
        return cell.isdigit() or "@" in cell or is_date(cell) or bool(meaning("side", cell) or meaning("role", cell))

    def _are_sides(self, rows: Sequence[Row], at: int) -> bool:
        """Whether this row only names sides, with names beneath."""
        sides = [self.vocabulary.meaning("side", cell) for cell in filled(rows[at])]
        below = [cell for row in rows[at + 1 : at + 4] for cell in filled(row)]
        is_list = bool(below) and all(map(looks_like_full_name, below))
        return is_list and all(sides) and len(set(sides)) == len(sides) and len(rows[at + 1].cells) <= 2 * len(sides)

    def _heads_sides(self, rows: Sequence[Row], at: int) -> bool:
        """Headings in an unknown language: no cell is a value, and one stands above a column of sides."""
        cells, below = rows[at].cells, rows[at + 1 : at + _ROWS_SAMPLED]
        if len(below) < 2 or len(filled(rows[at])) < 2 or any(map(self._is_value, filled(rows[at]))):
            return False

        def heads(fits: Callable[[str], object]) -> int:
            columns = (place for place, cell in enumerate(cells) if cell.strip() and not fits(cell))
            return sum(all(fits(row.cell(place)) for row in below) for place in columns)

        # A man of an unknown side differs from those below him in that column alone.
        is_no_man = heads(self._is_value) + heads(looks_like_unit) > 1 or not any(map(looks_like_full_name, cells))
        return is_no_man and bool(heads(partial(self.vocabulary.meaning, "side")))

    def _heading_span(self, rows: Sequence[Row], at: int) -> tuple[int, int]:
        """Headings may take two rows, as "Emergency contact" above "Name" and "Phone" does."""
        if at and rows[at - 1].number + 1 == rows[at].number and self._groups(rows[at - 1], rows[at]):
            return at - 1, at + 1
        return at, at + 1 + self._has_subheadings(rows, at)

    def _groups(self, upper: Row, lower: Row) -> bool:
        if any(at and upper.cell(at) and folded(cell) in _SURVEY_SUBHEADINGS for at, cell in enumerate(lower.cells)):
            return True
        headings = [read_heading(cell) for cell in filled(upper)]
        is_title = len(headings) == 1 and bool(upper.cell(0)) and not lower.cell(0).lower().startswith("first")
        fills_gap = any(cell.strip() and not lower.cell(place) for place, cell in enumerate(upper.cells))
        grouping = any(h.concepts & _GROUP_CONCEPTS and not h.unknown_words for h in headings)
        understood = all(heading.concepts for heading in headings) and not any(map(self._is_value, filled(upper)))
        return not is_title and (grouping or fills_gap) and understood and not upper.cell(0).endswith(":")

    def _has_subheadings(self, rows: Sequence[Row], at: int) -> bool:
        if at + 1 >= len(rows) or self.choice(rows[at + 1], 0) not in ("", "headings"):
            return False
        upper, lower = rows[at], rows[at + 1]
        cells = [cell for place, cell in enumerate(lower.cells) if cell.strip() and cell != upper.cell(place)]
        plain = [h for cell in cells if (h := read_heading(cell)).concepts and not h.unknown_words]
        is_data = any(self._is_value(cell.strip()) for cell in cells)
        return len(plain) > 1 and len(plain) * 2 >= len(cells) and not is_data

    def _block_starts(self, rows: Sequence[Row], at: int) -> list[int]:
        if self._are_sides(rows, at):
            return [place for place, cell in enumerate(rows[at].cells) if cell.strip()]
        start, end = self._heading_span(rows, at)
        titles = _titles(rows[start:end])
        fields = [main_field(read_heading(title)) for title in titles]
        # The headings come round again: the first one repeats, or names its field again after an empty column.
        first = next((place for place, title in enumerate(titles) if title), 0)
        gaps = {p for p, title in enumerate(titles) if not title and not any(r.cell(p) for r in rows[end : end + 50])}
        starts = [
            place
            for place in range(first + 1, len(titles))
            if titles[place] and (place - 1 in gaps or _same_heading(titles[place], titles[first]))
        ]
        blocks = [set(fields[left:right]) - {""} for left, right in pairwise([0, *starts, len(titles)])]
        starts = [start for start, block in zip(starts, blocks[1:], strict=True) if _has_whole_name(block)]
        blocks = [set(fields[left:right]) - {""} for left, right in pairwise([0, *starts, len(titles)])]
        parted = all(start - 1 in gaps for start in starts)
        sided = all(
            self._names_side(titles[left]) or block - NAME_FIELDS
            for left, block in zip([first, *starts], blocks, strict=True)
        )
        alike = all(block == blocks[0] for block in blocks)
        is_lists = all(map(_has_whole_name, blocks)) and ((parted and (alike or sided)) or (alike and sided))
        return [0, *starts] if is_lists else []

    def _names_side(self, title: str) -> bool:
        return self.vocabulary.meaning("side", title) not in (None, NO_SIDE)


def _same_heading(one: str, other: str) -> bool:
    """ "Allied name" and "Axis name" are."""
    first, second = read_heading(one), read_heading(other)
    return folded(one) == folded(other) or ("alliance" in first.concepts and first.concepts == second.concepts)


def _has_whole_name(fields: set[str]) -> bool:
    return "name" in fields or "vehicle" in fields or {"first_name", "last_name"} <= fields


def _repeats(row: Row, table: Table) -> bool:
    """Whether the row is the table's headings again, as at the top of each printed page."""
    heading = table.heading_rows[0]
    place = next(place for place, cell in enumerate(heading.cells) if cell.strip())
    if row.cell(place).lstrip("\ufeff").lower() != heading.cell(place).lower():
        return False
    return [folded(cell) for cell in filled(row)] == [folded(cell) for cell in filled(heading)]


def _titles(rows: Sequence[Row]) -> list[str]:
    """An upper heading holds for the columns to its right that have only a lower one."""
    titles, group = [], ""
    for cells in zip_longest(*(row.cells for row in rows), fillvalue=""):
        upper, lower = (" ".join(cell.lstrip(DATE_MARK).split())[:300] for cell in (cells[0], cells[-1]))
        if len(rows) == 1 or upper == lower:
            group, lower = "", upper
        elif upper or not lower:
            group = upper
        is_own = read_heading(group).names(("name",)) and read_heading(lower).names(("side", "unit", "role", "number"))
        is_filler = bool(group) and folded(lower) in _SURVEY_SUBHEADINGS
        titles.append(lower if is_own and not upper else group if is_filler else f"{group} {lower}".strip())
    return titles
