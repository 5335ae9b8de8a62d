"""CSV, TSV and pasted rows."""

import csv
import re
from collections.abc import Iterator
from io import StringIO
from itertools import islice

from umpire.roster.formats.encodings import decode
from umpire.roster.formats.sheet import DATE_MARK, LOST_LETTER, Sheet, TooLargeError, UnreadableError, filled_rows
from umpire.roster.headings import fields_named

_SEPARATORS = "\t;,|"
_LINES_SAMPLED = 50
_LONGEST_SAMPLE = 2_000


def read(content: bytes, encoding: str = "") -> Sheet:
    text, encoding = decode(content, encoding)
    # Spreadsheets pad a list with empty rows, and DOS ends it with ^Z.
    text = text.rstrip(f"{_SEPARATORS} \r\n\x1a").replace(DATE_MARK, LOST_LETTER)
    return Sheet(filled_rows(_rows(text, _separator(text))), encoding=encoding)


def _separator(text: str) -> str:
    """Sniffed from the line of headings alone, because a title or a short row defeats the sniffer."""
    lines = (line[:_LONGEST_SAMPLE] for line in islice(StringIO(text, newline=None), _LINES_SAMPLED))
    sniffer = csv.Sniffer()
    sniffer.preferred = list(_SEPARATORS)
    try:
        return sniffer.sniff(max(lines, key=_heading_score, default=""), _SEPARATORS).delimiter
    except csv.Error:
        return "\t"  # The list has one column.


def _heading_score(line: str) -> tuple[int, int]:
    cells = re.split(f"[{_SEPARATORS}]", line)
    return len(fields_named(cells)), len(cells)


def _rows(text: str, separator: str) -> Iterator[list[str]]:
    rows_read = 0
    try:
        for cells in csv.reader(StringIO(text, newline=None), delimiter=separator, skipinitialspace=True, strict=True):
            rows_read += 1
            yield cells
    except csv.Error as error:
        if "field limit" in str(error):
            raise TooLargeError(f"Row {rows_read + 1} has a cell past the limit, or an open quotation mark.") from None
        raise UnreadableError(f"Row {rows_read + 1} has a stray quotation mark. Remove it, or add its pair.") from None
