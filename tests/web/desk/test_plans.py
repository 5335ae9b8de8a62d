"""Writing a plan at the desk, and printing it."""

import re

import pytest

from tests.service import Weekend, action
from tests.support.desk_client import Visitor
from umpire.battle.objective_signs import sign_code
from umpire.reports.tag_sheets import draw_qr
from umpire.rulebooks.starting_plans import STARTING_PLANS

SECRETS = {
    "phases": [{"id": "p", "name": "PHASE", "minute": 0}],
    "objectives": [
        {"id": "all", "name": "OPEN", "kind": "hold", "points": 2, "every_minutes": 10},
        {"id": "a/1", "name": "ALLIEDRAID", "kind": "deed", "points": 5, "sides": ["allied"]},
        {"id": "x", "name": "AXISRAID", "kind": "deed", "points": 5, "sides": ["axis"]},
    ],
    "orders": [
        {"id": "1", "minute": 0, "to": ["allied"], "title": "ALLIEDNOW", "text": "<b>ALLIEDTEXT"},
        {"id": "2", "minute": 0, "to": ["axis"], "title": "AXISNOW"},
        {"id": "3", "minute": 1, "to": ["allied", "axis"], "title": "LATER", "text": "LATERTEXT"},
        {"id": "4", "minute": 0, "title": "REMINDER"},
    ],
}


@pytest.fixture
def weekend(api):
    return Weekend(api, starts_at="2126-06-01T10:00:00-05:00")


@pytest.fixture
def planner(desk):
    return desk.follow("Scenarios").follow("The crossroads").follow("Plan")


def stored(weekend):
    return weekend.api.get(f"/scenarios/{weekend.scenario}/plan")


def put(weekend, plan):
    weekend.api.call("PUT", f"/scenarios/{weekend.scenario}/plan", plan)


def at(visitor, weekend, path=""):
    return Visitor(visitor.client).open(f"/desk/scenarios/{weekend.scenario}/plan{path}")


def markers_by_sheet(visitor):
    sheets = visitor.reply.text.split("paper-sheet")
    assert not re.findall("[A-Z]{4,}", sheets[0].partition("<main")[2])
    return [set(re.findall("(?:ALLIED|AXIS|LATER|PHASE|OPEN|REMINDER)[A-Z]*", sheet)) for sheet in sheets[1:]]


def test_each_part_is_written_in_a_form_and_shown_with_both_times(planner, weekend):
    planner.follow("Add a phase").press("Save", name="Dawn", minute="Sun 06:00")
    planner.follow("Add an order").press(
        "Save", {"side:axis": "yes"}, title="Go", minute="11:30", text="Now\r\nor never"
    )
    at(planner, weekend, "/hold").press("Save", name="Bridge", until_minute="120")
    at(planner, weekend, "/check").press("Save", name="Bridge", at_minutes="12:00, 30")
    at(planner, weekend, "/deed").press("Save", {"side:axis": "no"}, name="Raid", times="2")
    page = at(planner, weekend, "/loss").press("Save", name="Tanks", of="vehicles", points="-5")
    assert stored(weekend) == {
        "phases": [{"id": "dawn", "name": "Dawn", "minute": 1200}],
        "orders": [{"id": "go", "minute": 90, "to": ["axis"], "title": "Go", "text": "Now\nor never"}],
        "objectives": [
            {"id": "bridge", "name": "Bridge", "kind": "hold", "points": 5, "every_minutes": 10, "until_minute": 120},
            {"id": "bridge-2", "name": "Bridge", "kind": "check", "points": 5, "at_minutes": [30, 120]},
            {"id": "raid", "name": "Raid", "kind": "deed", "points": 5, "times": 2, "sides": ["allied"]},
            {"id": "tanks", "name": "Tanks", "kind": "loss", "points": -5, "of": "vehicles"},
        ],
    }
    assert "11:30 minute 90 Order for Axis Go 12:00 minute 120" in page.words
    assert "Sun 06:00 minute 1200 Phase Dawn" in page.words
    page.follow("Raid").press("Remove")
    assert [each["id"] for each in stored(weekend)["objectives"]] == ["bridge", "bridge-2", "tanks"]


@pytest.mark.parametrize(
    ("typed", "fault"),
    [
        ({"points": "1.5"}, "Points: must be a whole number"),
        ({"at_minutes": "30, 200000"}, "Checked at: "),
        ({"from_minute": "60", "until_minute": "10:30"}, "Scores until: must not be before it starts to score"),
        ({"side:allied": "no", "side:axis": "no"}, "Who can score: choose at least one side"),
    ],
)
def test_a_fault_names_its_field_and_keeps_what_was_typed(planner, weekend, typed, fault):
    page = at(planner, weekend, "/check").press("Save", typed, name="Mill")
    assert fault in page.words
    assert page.form("Save")["name"] == "Mill"
    assert not stored(weekend)["objectives"]


def test_two_tabs_and_a_double_click_lose_nothing_and_add_nothing_twice(planner, weekend):
    put(weekend, SECRETS)
    whole, first, second, third = (at(planner, weekend, path) for path in ("", *["/deed?part=a/1"] * 3))
    first.press("Save", points="9")
    second.press("Save", name="Raid")
    assert stored(weekend)["objectives"][1] == {**SECRETS["objectives"][1], "name": "Raid", "points": 9, "times": 1}
    assert "Nothing was removed" in whole.press("Remove the plan").words
    at(planner, weekend, "/deed?part=a/1").press("Remove")
    assert "Save again to put it back" in third.press("Save", points="3").words
    third.press("Save")
    assert [stored(weekend)["objectives"][2][name] for name in ("id", "points")] == ["a/1", 3]

    adding = at(planner, weekend, "/phase")
    form = {**adding.form("Save").to_dict(), "name": "Dusk", "minute": "5"}
    assert [planner.client.post(adding.reply.request.path, data=form).status_code for _ in range(2)] == [303, 303]
    assert [each["name"] for each in stored(weekend)["phases"]] == ["PHASE", "Dusk"]


@pytest.mark.parametrize("starting", STARTING_PLANS.values(), ids=STARTING_PLANS)
def test_a_starting_plan_gives_each_of_three_sides_orders_within_the_scenario(planner, weekend, starting):
    planner.follow("Details").press("Save", {"side::name": "Maquis"})
    weekend.api.call("PATCH", f"/scenarios/{weekend.scenario}", {"ends_at": "2126-06-01T11:00:00-05:00"})
    page, older, button = at(planner, weekend), at(planner, weekend), f"Use “{starting['name']}”"
    assert "Choose two different sides" in page.press(button, first="axis").words
    assert "after the planned end" not in page.press(button, first="axis", second="allied").words
    opening = [order for order in stored(weekend)["orders"] if order["minute"] == 0]
    assert [order["to"] for order in opening] == [["axis"], ["allied"], ["maquis"]]
    assert "Axis" in opening[1]["text"]
    assert "has not been replaced" in older.press(button).words


def test_a_removal_is_undone_and_keeps_what_was_written_since(planner, weekend):
    put(weekend, SECRETS)
    before = stored(weekend)
    at(planner, weekend, "/deed?part=a/1").press("Remove").press("Undo the removal")
    assert stored(weekend) == before
    emptied = at(planner, weekend).press("Remove the plan")
    key = emptied.form("Undo the removal")["undo"]
    at(planner, weekend, "/phase").press("Save", name="Dusk", minute="5")
    emptied.press("Undo the removal")
    assert stored(weekend) == {**before, "phases": [*before["phases"], {"id": "dusk", "name": "Dusk", "minute": 5}]}
    weekend.scenario = weekend.add_scenario("Sunday")
    assert "too late to undo" in at(planner, weekend, f"?undo={key}").press("Undo the removal").words
    assert not any(stored(weekend).values())


def test_a_copy_has_the_plan_and_a_played_plan_says_what_a_change_does(planner, weekend):
    put(weekend, SECRETS)
    planner.follow("Scenarios").press("Create the scenario", name="Sunday", starts_at="2126-06-02T10:00")
    assert "ALLIEDRAID" in planner.follow("Plan").words
    assert "worked out again" not in planner.words
    weekend.record(action("objective_taken", objective="all", side="axis"))
    words = at(planner, weekend, "/hold?part=all").words
    assert "the score so far is worked out again" in words
    assert "becomes conflicts" in words


def test_each_printed_sheet_holds_only_what_its_reader_may_know(planner, weekend):
    put(weekend, SECRETS)
    allied, axis = {"OPEN", "ALLIEDRAID", "ALLIEDNOW", "ALLIEDTEXT"}, {"OPEN", "AXISRAID", "AXISNOW"}
    later = {"LATER", "LATERTEXT"}
    assert markers_by_sheet(at(planner, weekend, "/print/sealed")) == [allied, axis]
    assert markers_by_sheet(at(planner, weekend, "/print/sealed?side=axis")) == [axis]
    assert markers_by_sheet(at(planner, weekend, "/print/timed")) == [later, later]
    card = at(planner, weekend, "/print/card")
    assert markers_by_sheet(card) == [allied | axis | later | {"PHASE", "REMINDER"}]
    assert "<b>ALLIEDTEXT" in card.words
    prefix = weekend.api.get(f"{weekend.path}/setup")["event"]["tag_prefix"]
    assert draw_qr(sign_code(prefix, "a/1")).path in at(planner, weekend, "/print/signs").reply.text
