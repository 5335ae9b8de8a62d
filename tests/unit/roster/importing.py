"""A roster held in a list, and files made in memory, for tests that import."""

from io import BytesIO
from itertools import count
from pathlib import Path

import openpyxl

from umpire.roster.choices import Corrections
from umpire.roster.members import Roster
from umpire.roster.merge import merge_list
from umpire.roster.reading import read_roster
from umpire.roster.words import Vocabulary

SAMPLES = Path(__file__).parents[2] / "data" / "rosters"
SIDES = [{"id": "allied", "name": "Allied"}, {"id": "axis", "name": "Axis"}]
MODELS = [{"id": "m3_halftrack", "name": "M3 half-track", "category": "half_track"}]
SHOWN = ("number", "name", "side", "unit", "role")
_serial = count()


def new_tag():
    return f"TAG{next(_serial)}"


def read(content, **corrections):
    content = content.encode() if isinstance(content, str) else content
    return read_roster(content, Vocabulary(SIDES, MODELS, corrections.get("words", {})), Corrections(**corrections))


def merge(content, members=(), handed_out=(), **corrections):
    reading = read(content, **corrections)
    assert not reading.refusal
    return merge_list(Roster(members, new_tag, handed_out), reading)


def people_in(content, **corrections):
    changes = merge(content, **corrections)
    assert changes.problems == []
    return [tuple(member[key] for key in SHOWN) for _, member in changes.outcomes.values()]


def in_short(content, **corrections):
    """Each man as "name/side/unit/role" without what is usual, and each bad row as "!ROW"."""
    changes = merge(content, **corrections)
    men = ([m["name"], m["side"], m["unit"], m.get("role", "vehicle").removeprefix("soldier")] for m in changes.added)
    return "; ".join([*("/".join(filter(None, man)) for man in men), *(f"!{p.place.key}" for p in changes.problems)])


def by_row(remarks):
    return [(place.row, message) for place, message in remarks]


def saved(book):
    file = BytesIO()
    book.save(file)
    return file.getvalue()


def workbook(rows):
    book = openpyxl.Workbook()
    for row in rows:
        book.active.append(row)
    return book


def xlsx(merged=(), **sheets):
    """Each sheet is given as lines of cells with commas between them. `merged` is for the first."""
    book = openpyxl.Workbook()
    book.remove(book.active)
    for name, text in sheets.items():
        sheet = book.create_sheet(name)
        for line in text.splitlines():
            sheet.append([cell or None for cell in line.split(",")])
    for cells in merged:
        book.worksheets[0].merge_cells(cells)
    return saved(book)
