"""A table of text, whatever file it came from, and how large it may be."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import NamedTuple

MOST_BYTES = 10 * 1024 * 1024
MOST_ROWS = 50_000
MOST_COLUMNS = 250
MOST_CELLS = 2_000_000
# The prefix of a cell that a workbook holds as a date. The readers remove this character from text.
DATE_MARK = "\0"
LOST_LETTER = "\ufffd"


class UnreadableError(ValueError):
    """A file refused as a whole. The message says why, and what to do."""


class TooLargeError(UnreadableError):
    """A file past one of the limits."""


class Row(NamedTuple):
    """`number` is the one that a spreadsheet shows in its margin."""

    number: int
    cells: Sequence[str]


@dataclass(frozen=True)
class Sheet:
    """The rows that are not empty. `encoding` is set where text did not say which it has."""

    rows: Sequence[Row]
    name: str = ""
    encoding: str = ""


def check_size(rows: int, columns: int, cells: int) -> None:
    remedy = "Delete what lies beyond the list, or split it into several files."
    if rows > MOST_ROWS:
        raise TooLargeError(f"The file runs past row {MOST_ROWS:,}, which is the limit. {remedy}")
    if columns > MOST_COLUMNS:
        raise TooLargeError(f"The file runs past column {MOST_COLUMNS}, which is the limit. {remedy}")
    if cells > MOST_CELLS:
        raise TooLargeError(f"The file has more than {MOST_CELLS:,} cells, which is the limit. {remedy}")


def filled_rows(table: Iterable[Sequence[str]]) -> list[Row]:
    rows, cell_count = [], 0
    for number, cells in enumerate(table, start=1):
        if "".join(cells).strip():
            cell_count += len(cells)
            check_size(number, len(cells), cell_count)
            rows.append(Row(number, cells))
    return rows
