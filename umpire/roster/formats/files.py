"""From an upload's bytes to its sheets. The content decides the kind; file names often lie."""

from umpire.roster.formats import delimited, workbook
from umpire.roster.formats.sheet import MOST_BYTES, Sheet, TooLargeError, UnreadableError

_WORKBOOKS = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")
_OTHER_KINDS = {
    b"%PDF": "a PDF",
    b"\x89PNG": "a picture",
    b"\xff\xd8\xff": "a picture",
    b"GIF8": "a picture",
    b"{\\rtf": "a word processor's document",
    b"\x1f\x8b": "a compressed archive",
    b"<!doctype": "a web page",
    b"<html": "a web page",
    b"<?xml": "an XML document",
}


def read_sheets(content: bytes, encoding: str = "") -> list[Sheet]:
    """The sheets that hold anything. `encoding` overrules the guess for a text file."""
    if len(content) > MOST_BYTES:
        raise TooLargeError(f"The file is larger than {MOST_BYTES >> 20} MB, which is the limit. Save the list as CSV.")
    for start, kind in _OTHER_KINDS.items():
        if content[: len(start)].lower() == start.lower():
            raise UnreadableError(f"This file is {kind}, not a spreadsheet. Save the list as CSV, xlsx, xls or ods.")
    sheets = workbook.read(content) if content.startswith(_WORKBOOKS) else [delimited.read(content, encoding)]
    filled = [sheet for sheet in sheets if sheet.rows]
    if not filled:
        raise UnreadableError("The file is empty.")
    return filled
