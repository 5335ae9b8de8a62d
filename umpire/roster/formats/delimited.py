"""CSV, TSV and pasted rows."""

import csv
import re
from collections.abc import Iterator
from io import StringIO
from itertools import islice

from umpire.roster.formats.encodings import decode
from umpire.roster.formats.sheet import MOST_ROWS, Sheet, TooLargeError, check_size, filled_rows
from umpire.roster.headings import fields_named

_SEPARATORS = "\t;,|"
_DECLARED_SEPARATOR = re.compile(r'"?sep=(.)"?[ \t]*(?:\r\n|\r|\n)', re.IGNORECASE)
_LONGEST_LINE = 50_000
_MOST_LINES_IN_A_ROW = 40
_LINES_SAMPLED = 50


def read(content: bytes, encoding: str = "") -> Sheet:
    text, encoding = decode(content, encoding)
    declared = _DECLARED_SEPARATOR.match(text)
    lines = _lines(text[declared.end() :] if declared else text)
    separator = declared[1] if declared and declared[1] in _SEPARATORS else _separator_of(lines)
    return Sheet(filled_rows(_rows(lines, separator)), encoding=encoding)


def _lines(text: str) -> list[str]:
    # Spreadsheets pad a list with empty rows, sometimes a million, and DOS ends it with ^Z.
    trimmed = text.rstrip(f"{_SEPARATORS} \r\n\x1a")
    most_lines = 4 * MOST_ROWS
    lines = list(islice(StringIO(trimmed, newline=None), most_lines + 1))
    if len(lines) > most_lines:
        check_size(len(lines), 0, 0)
    if any(len(line) > _LONGEST_LINE for line in lines):
        raise TooLargeError(f"The file has a line of more than {_LONGEST_LINE:,} characters, so it is not a roster.")
    # Rows copied from a chat message come between fences.
    return ["" if line.startswith("```") else line for line in lines]


def _separator_of(lines: list[str]) -> str:
    """The one that reveals the most headings; failing that, the one found on the most lines."""
    sample = list(islice((line for line in lines if line.strip()), _LINES_SAMPLED))

    def merit(separator: str) -> tuple[int, int]:
        rows = list(_rows(sample, separator))
        return max((len(fields_named(row)) for row in rows), default=0), sum(len(row) > 1 for row in rows)

    return max(_SEPARATORS, key=merit)


def _rows(lines: list[str], separator: str) -> Iterator[list[str]]:
    place = 0
    while place < len(lines):
        cells, lines_used = _first_row(lines[place : place + _MOST_LINES_IN_A_ROW], separator)
        place += lines_used
        yield cells


def _first_row(lines: list[str], separator: str) -> tuple[list[str], int]:
    """A quoted cell may span lines, but a stray quotation mark must not swallow the rows below it."""
    reader = csv.reader(lines, delimiter=separator, skipinitialspace=True, strict=True)
    try:
        return next(reader), reader.line_num
    except csv.Error:
        if lines[0].count('"') % 2:
            return lines[0].rstrip("\n").split(separator), 1
        return next(csv.reader(lines[:1], delimiter=separator, skipinitialspace=True)), 1
