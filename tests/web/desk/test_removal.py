"""Taking someone who has records off the roster is warned of, and can be undone."""

import pytest

from tests.service import action

WARNING = (
    "Number 7 has 1 record. Off the roster, a record has no name or side. "
    "In The crossroads, Allied casualties fall from 2 to 1."
)


@pytest.fixture
def played(weekend):
    weekend.record(*(action("arrived", weekend.tags[name], ccp="allied") for name in ("Tom Hale", "René Moreau")))
    return weekend


def roster(weekend):
    return {man["tag"]: man for man in weekend.api.get(f"{weekend.path}/roster")["participants"]}


def casualties(weekend):
    [scenario] = weekend.api.get(f"{weekend.path}/report")["scenarios"]
    return {side["name"]: side["casualties"] for side in scenario["losses"]["sides"]}


def test_the_desk_warns_first_and_undo_puts_everything_back(desk, played):
    before = roster(played), casualties(played)
    assert WARNING in desk.follow("Roster").follow("Tom Hale").press("Remove").words
    assert (roster(played), casualties(played)) == before
    desk.press("Remove anyway")
    assert casualties(played) == {"Allied": 1, "Axis": 0, "No side": 1}
    assert "Number 7 is back on the roster. The tag is the same." in desk.press("Undo Tom Hale").words
    assert (roster(played), casualties(played)) == before


def test_a_record_that_arrives_after_the_warning_brings_a_new_one(desk, played):
    desk.follow("Roster").follow("Tom Hale").press("Remove")
    played.record(action("signed_out", "#007"))
    assert "Number 7 has 2 records" in desk.press("Remove anyway").words


def test_the_api_warns_and_can_undo(played):
    before, tom = casualties(played), played.tags["Tom Hale"]
    assert played.api.call("DELETE", f"{played.path}/members/{played.tags['Sam Miller']}")["warning"] is None
    assert played.api.call("DELETE", f"{played.path}/members/{tom}")["warning"] == WARNING
    played.api.post(f"{played.path}/absent/take-back", {"keys": [f"member:{tom}"]})
    assert casualties(played) == before


@pytest.mark.parametrize("typed", [None, "#007"])
def test_the_report_explains_records_that_arrive_after_he_was_removed(desk, weekend, typed):
    desk.follow("Roster").follow("Tom Hale").press("Remove")
    assert "taken off" not in desk.follow("Report").words
    weekend.record(action("arrived", typed or weekend.tags["Tom Hale"], ccp="allied"))
    assert "7 Tom Hale was taken off the roster, which leaves 1 record with no side" in desk.follow("Report").words
    desk.press("Put back Tom Hale")
    assert casualties(weekend) == {"Allied": 1, "Axis": 0}


def test_a_list_that_lacks_him_does_not_take_him_off(desk, played):
    before = casualties(played)
    played.api.post(f"{played.path}/roster", file=("list.csv", b"number,name,side\n8,Ren\xc3\xa9 Moreau,allied\n"))
    assert (len(roster(played)), casualties(played)) == (6, before)
