"""What python-calamine does not report: error cells such as #N/A, which it reads as empty, and merged cells in ods."""

import re
from collections.abc import Iterator
from io import BytesIO, StringIO
from xml.etree.ElementTree import Element, iterparse
from zipfile import ZipFile

from umpire.roster.formats.sheet import Merged

_TABLE = "{urn:oasis:names:tc:opendocument:xmlns:table:1.0}"
_ODS_CONTENT = "content.xml"
_XLSX_ERROR = re.compile(rb"""(?<=\s)t=["']e["']""")
# LibreOffice gives an error cell an empty value, and writes the error only as the cell's text.
_ODS_ERROR = re.compile(rb'\soffice:string-value=""')


def with_errors_as_text(content: bytes) -> bytes:
    """An xlsx or ods file in which each error cell has become a cell of text."""
    with ZipFile(BytesIO(content)) as archive:
        changed = {}
        for name in archive.namelist():
            if name == _ODS_CONTENT or name.startswith("xl/worksheets/"):
                pattern, text = (_ODS_ERROR, b"") if name == _ODS_CONTENT else (_XLSX_ERROR, b't="str"')
                xml = archive.read(name)
                if name.endswith(".xml") and (b'"e"' in xml or b"'e'" in xml or b'"error"' in xml):
                    changed[name] = pattern.sub(text, xml)
        if not changed:
            return content
        copy = BytesIO()
        with ZipFile(copy, "w") as rewritten:
            for name in archive.namelist():
                rewritten.writestr(name, changed.get(name) or archive.read(name))
        return copy.getvalue()


def xls_errors(content: bytes) -> dict[str, dict[tuple[int, int], str]]:
    """By sheet, then by row and column."""
    import xlrd  # Imported late, as only this format needs it.

    return {
        sheet.name: {
            (row, place): xlrd.error_text_from_code.get(sheet.cell_value(row, place), "#N/A")
            for row in range(sheet.nrows)
            for place, kind in enumerate(sheet.row_types(row))
            if kind == xlrd.XL_CELL_ERROR
        }
        for sheet in xlrd.open_workbook(file_contents=content, logfile=StringIO(), ragged_rows=True).sheets()
    }


def ods_merged_cells(content: bytes) -> dict[str, list[Merged]]:
    """By sheet. Empty for an xlsx file."""
    with ZipFile(BytesIO(content)) as archive:
        xml = archive.read(_ODS_CONTENT) if _ODS_CONTENT in archive.namelist() else b""
    if b"-spanned" not in xml:
        return {}
    sheets: dict[str, list[Merged]] = {}
    ranges: list[Merged] = []
    top = 0
    for _, element in iterparse(BytesIO(xml)):
        if element.tag == f"{_TABLE}table-row":
            ranges += _ranges_starting_in(element, top)
            top += _count(element, "rows-repeated")
            element.clear()
        elif element.tag == f"{_TABLE}table":
            sheets[element.get(f"{_TABLE}name", "")], ranges, top = ranges, [], 0
    return sheets


def _ranges_starting_in(row: Element, top: int) -> Iterator[Merged]:
    left = 0
    for cell in row:
        height, width = _count(cell, "rows-spanned"), _count(cell, "columns-spanned")
        if height * width > 1:
            yield (top, left), (top + height - 1, left + width - 1)
        left += _count(cell, "columns-repeated")


def _count(element: Element, what: str) -> int:
    return int(element.get(f"{_TABLE}number-{what}", 1))
