from datetime import date
from io import BytesIO
from zipfile import ZIP_DEFLATED, ZipFile

import openpyxl
import pytest
import xlwt
from odf import opendocument, table, text

from tests.unit.roster.importing import SAMPLES, merge, people_in, read
from umpire.roster.formats.sheet import MOST_BYTES, MOST_ROWS, TooLargeError, UnreadableError

ROWS = [["Spring Tactical"], [], ["No.", "Name", "Side", "Unit"], ["007", "Tom", "US", "2/506"], [12, "Zoë", "US", 101]]


def saved(book):
    file = BytesIO()
    book.save(file)
    return file.getvalue()


def workbook(rows):
    book = openpyxl.Workbook()
    for row in rows:
        book.active.append(row)
    return book


def xls(rows):
    book = xlwt.Workbook()
    sheet = book.add_sheet("Roster")
    for y, row in enumerate(rows):
        for x, value in enumerate(row):
            sheet.write(y, x, value)
    return book


def ods(rows, repeats=1):
    book, sheet = opendocument.OpenDocumentSpreadsheet(), table.Table(name="Roster")
    for row in rows:
        line = table.TableRow(numberrowsrepeated=repeats)
        for value in row:
            kind = {"valuetype": "float", "value": value} if isinstance(value, int) else {"valuetype": "string"}
            line.addElement(cell := table.TableCell(numbercolumnsrepeated=repeats, **kind))
            cell.addElement(text.P(text=str(value)))
        sheet.addElement(line)
    book.spreadsheet.addElement(sheet)
    return book


def zipped(name, content):
    file = BytesIO()
    with ZipFile(file, "w", ZIP_DEFLATED, compresslevel=1) as archive:
        archive.writestr(name, content)
    return file.getvalue()


@pytest.mark.parametrize("kind", [workbook, xls, ods])
def test_every_kind_of_workbook_gives_the_same_roster(kind):
    assert people_in(saved(kind(ROWS))) == [
        ("007", "Tom", "allied", "2/506", "soldier"),
        ("12", "Zoë", "allied", "101", "soldier"),
    ]


def test_a_unit_that_the_spreadsheet_made_a_date_is_not_guessed():
    [problem] = merge(saved(workbook([[], *ROWS, [13, "Sam", "axis", date(2026, 1, 16)]]))).problems
    assert problem.row == 7
    assert "Unit was turned into a date" in problem.message


def test_a_unit_merged_down_the_page_belongs_to_each_man():
    book = workbook([*ROWS[:4], [12, "Zoë", "US"]])
    book.active.merge_cells("D4:D5")
    assert [man[3] for man in people_in(saved(book))] == ["2/506", "2/506"]


def test_the_roster_is_found_behind_the_notes_and_another_sheet_can_be_chosen():
    book = workbook(ROWS)
    book.create_sheet("Notes", 0).append(["Bring water"])
    for row in (["Name", "Side"], ["Max", "axis"]):
        (book["Late"] if "Late" in book else book.create_sheet("Late")).append(row)
    reading = read(saved(book))
    assert (len(reading.entries), reading.other_sheets) == (2, ["Notes", "Late"])
    assert people_in(saved(book), sheet="Late")[0][1] == "Max"


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"", "empty"),
        (b",,,\r\n\r\n", "empty"),
        (b"%PDF-1.7 name,side", "a PDF"),
        (b"\x89PNG\r\n", "a picture"),
        (bytes(range(256)) * 9, "neither text nor a spreadsheet"),
        (zipped("word/document.xml", "<w/>"), "not a spreadsheet"),
        ((SAMPLES / "workbook.xlsx").read_bytes()[:3000], "damaged"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_the_wrong_kind_of_file_is_refused(content, cause):
    with pytest.raises(UnreadableError, match=cause):
        read(content)


def with_a_cell_at(place):
    book = workbook(ROWS)
    book.active[place] = "stray"
    return saved(book)


TOO_LARGE = {
    "bytes": lambda: b"a" * (MOST_BYTES + 1),
    "rows": lambda: b"name,side\n" + b"Al,us\n" * MOST_ROWS,
    "blank lines": lambda: b"\n" * 1_000_000 + b"name",
    "columns": lambda: b"name" + b",x" * 300,
    "one line": lambda: b"a," * 1_000_000,
    "a million rows down": lambda: with_a_cell_at("A1000000"),
    "the far corner": lambda: with_a_cell_at("XFD1048576"),
    "zip bomb": lambda: zipped("xl/sharedStrings.xml", bytes(160 << 20)),
    "repeated cells": lambda: saved(ods([["Al"]], repeats=9_000)),
}


@pytest.mark.parametrize("kind", TOO_LARGE)
def test_a_file_past_the_limits_is_refused(kind):
    with pytest.raises(TooLargeError, match=r"limit|more than"):
        read(TOO_LARGE[kind]())


def test_a_million_empty_rows_after_the_list_are_no_fault():
    assert len(people_in(b"name,side\nAl,us\n" + b",\n" * 1_000_000)) == 1


def test_twenty_thousand_men_in_five_megabytes_go_in():
    content = "name,side,notes\n" + "".join(f"Man {n},axis,{'x' * 260}\n" for n in range(20_000))
    assert len({man["number"] for man in merge(content).added}) == 20_000
