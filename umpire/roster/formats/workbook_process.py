"""The process that opens a workbook: its bytes come in, and its sheets go out as JSON."""

import json
import sys
from contextlib import suppress
from datetime import date, time, timedelta
from io import BytesIO
from zipfile import BadZipFile, ZipFile

from python_calamine import CalamineError, CalamineSheet, PasswordError, SheetVisibleEnum, load_workbook

from umpire.roster.formats.sheet import (
    DATE_MARK,
    MOST_BYTES,
    Row,
    TooLargeError,
    UnreadableError,
    check_size,
    filled_rows,
)
from umpire.roster.formats.workbook import TOO_LARGE

_MOST_UNPACKED_BYTES = 150 << 20
_MOST_TEXT = 3 * MOST_BYTES
_MOST_MEMORY = 400 << 20
_DAMAGED = "This file is damaged, or is not a spreadsheet. Save the list again as CSV, xlsx, xls or ods."


def _visible_sheets(content: bytes) -> dict[str, list[Row]]:
    if content.startswith(b"PK") and _unpacked_size(content) > _MOST_UNPACKED_BYTES:
        raise TooLargeError(TOO_LARGE)
    book = load_workbook(BytesIO(content))
    sheets, cell_count, text_length = {}, 0, 0
    for about in book.sheets_metadata:
        sheet = book.get_sheet_by_name(about.name) if about.visible == SheetVisibleEnum.Visible else None
        if sheet is None or sheet.end is None:
            continue
        height, width = sheet.end[0] + 1, sheet.end[1] + 1
        cell_count += height * width
        check_size(height, width, cell_count)
        table = _table(sheet)
        text_length += sum(len(cell) for cells in table for cell in cells)
        if text_length > _MOST_TEXT:
            raise TooLargeError(TOO_LARGE)
        sheets[about.name] = filled_rows(table)
    return sheets


def _unpacked_size(content: bytes) -> int:
    with ZipFile(BytesIO(content)) as archive:
        return sum(part.file_size for part in archive.infolist())


def _table(sheet: CalamineSheet) -> list[list[str]]:
    table = [[_text(value) for value in values] for values in sheet.to_python(skip_empty_area=False)]
    # A unit or a side is often written once, in a cell merged down beside its men.
    for (top, left), (bottom, _) in sheet.merged_cell_ranges or ():
        for cells in table[top + 1 : bottom + 1]:
            if left < len(cells) and any(cells):
                cells[left] = table[top][left]
    return table


def _text(value: object) -> str:
    if isinstance(value, date | time | timedelta):
        return f"{DATE_MARK}{value}"
    if isinstance(value, float) and value.is_integer():
        return str(int(value))
    return str(value).replace(DATE_MARK, "")


def _reply(content: bytes) -> dict[str, object]:
    try:
        return {"sheets": _visible_sheets(content)}
    except UnreadableError as refusal:
        return {"refusal": str(refusal), "too_large": isinstance(refusal, TooLargeError)}
    except PasswordError:
        return {"refusal": "This workbook is locked with a password. Save a copy without one.", "too_large": False}
    except (CalamineError, BadZipFile, OSError, ValueError) as error:
        too_large = "limit exceeded" in str(error)
        return {"refusal": TOO_LARGE if too_large else _DAMAGED, "too_large": too_large}


if __name__ == "__main__":
    import resource

    # macOS refuses this limit; there, the time limit has to do.
    with suppress(ValueError, OSError):
        resource.setrlimit(resource.RLIMIT_AS, (_MOST_MEMORY, _MOST_MEMORY))
    resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
    sys.stdout.write(json.dumps(_reply(sys.stdin.buffer.read())))
