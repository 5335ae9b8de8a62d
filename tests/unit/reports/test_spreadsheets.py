import csv
import io

import openpyxl
import pytest

from umpire.reports.spreadsheets import as_csv, as_xlsx

AT_RISK = [
    "=1+1",
    " =1",
    "+1",
    "-2",
    "@SUM(A1)",
    "\t1",
    "'=1",
    "007",
    "2/506",
    "1-4",
    "1E5",
    "3 May",
    "10:42",
    "1" * 16,
]
SAFE = ["214", "Tom Hale", "2nd Ox and Bucks", "2/506 PIR", "O'Brien", "'t Hart", 'a "b", c;=1\nd', "Jürgen 李"]


@pytest.mark.parametrize(("cells", "mark"), [(AT_RISK, "'"), (SAFE, "")])
def test_csv_marks_just_the_cells_that_a_spreadsheet_would_alter(cells, mark):
    text = as_csv([cells], "").decode()
    assert text.startswith("\ufeff")
    assert list(csv.reader(io.StringIO(text[1:]))) == [[mark + cell for cell in cells]]


def test_xlsx_holds_every_cell_as_the_text_that_it_was():
    cells = [*AT_RISK, *SAFE, "{=1+1}", "https://example.org", "<r>&</r>"]
    sheet = openpyxl.load_workbook(io.BytesIO(as_xlsx([["Heading"], cells], "Log")))["Log"]
    assert [(cell.value, cell.data_type) for cell in sheet[2]] == [(cell, "s") for cell in cells]
