import csv
import io
from datetime import datetime

import openpyxl
import pytest

from tests.web.reports.sample_day import download

ROSTER = """number,name,side,unit,role,airborne,class,model,may be captured,projectiles allowed
007,=1+1,allied,2/506,medic,yes
8,"Weiß, Jürgen ""Fritz\""",axis,3./916,soldier,no
9,@Lise,,-5,partisan,no
40,Lotte,axis,1E5,vehicle,,,sdkfz251,yes,no
41,Jeep,allied,,vehicle,,unarmoured,,no,yes
"""


def rows_of(workbook):
    headings, *rows = openpyxl.load_workbook(io.BytesIO(workbook)).active.values
    return [dict(zip(headings, row, strict=True)) for row in rows]


def members(day):
    roster = day.api.get(f"{day.path}/roster")
    return [{**member, "id": None, "tag": None} for member in roster["participants"] + roster["vehicles"]]


@pytest.mark.parametrize("ending", ["csv", "xlsx"])
def test_an_exported_roster_imports_again_unchanged(new_day, ending):
    day, elsewhere = new_day(roster=ROSTER), new_day(roster=None)
    day.happens("08:00", "side_changed", "=1+1", side="axis")
    before, file = day.api.get(f"{day.path}/roster"), (f"roster.{ending}", download(day, "roster", ending))
    assert len(members(day)) == 5
    for event in (day, elsewhere):
        assert event.api.post(f"{event.path}/roster", file=file)["problems"] == []
    assert day.api.get(f"{day.path}/roster") == before
    assert members(elsewhere) == members(day)


def test_the_roster_says_what_changed_on_the_day_and_includes_walk_ons(day):
    [spare] = day.api.post(f"{day.path}/spares", {"count": 1})["spares"]
    day.happens("08:00", "walk_on", spare["tag"], name="Alec Brody", side="allied")
    day.happens("08:10", "side_changed", "Hale", side="axis")
    day.happens("08:20", "signed_out", "Hale")
    file = download(day, "roster", "xlsx")
    first, *_, last = ([row[c] for c in ("Name", "Side", "Attendance", "Changes on the day")] for row in rows_of(file))
    assert first == ["Tom Hale", "Allied", "Signed out", "Moved to Axis"]
    assert last == ["Alec Brody", "Allied", "Checked in", "Walk-on"]
    day.api.post(f"{day.path}/roster", file=("roster.xlsx", file))
    assert day.read("report", "09:00")["people"] == 7


def test_the_log_has_every_record_in_order_of_time(new_day):
    day = new_day(roster=ROSTER)
    day.happens("10:30", "undone", action=day.happens("10:20", "hit", "Fritz"))
    day.happens("10:10", "arrived", "=1+1", ccp="allied", by=day.phone("marshal", "+Gus", "allied"))
    arrival, hit, undo = rows_of(download(day, "log", "xlsx"))
    assert list(arrival.values())[:8] == [
        *(datetime.fromisoformat("2026-06-06 10:10"), "The crossroads", "007", "=1+1", "2/506"),
        *("Arrived at Allied CCP", "+Gus (marshal)", None),
    ]
    assert (hit["Undone"], undo["Kind"], undo["Undone"]) == ("Yes", "undone", None)
    _, line, *_ = csv.reader(io.StringIO(download(day, "log", "csv").decode("utf-8-sig")))
    assert line[:5] == ["2026-06-06 10:10:00", "The crossroads", "'007", "'=1+1", "'2/506"]
