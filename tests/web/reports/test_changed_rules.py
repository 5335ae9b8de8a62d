"""After an amendment, a correction or a copy, every page and every phone has the same rules."""

import json

import pytest

from tests.service import action
from tests.support.desk_client import Visitor
from tests.web.reports.sample_day import SUNDAY, at
from umpire.store.database import writing
from umpire.store.tables import scenarios

CLUB_CHART = {"guns": [], "vehicles": [{"id": "mock", "name": "Mock Tiger", "category": "tank"}], "cells": []}


def rules_form(desk, day, query=""):
    return desk.open(f"/desk/scenarios/{day.scenario}/rules{query}")


def correct_at_the_desk(desk, day, minutes):
    rules_form(desk, day, "?from_start=yes").press("Save", dead_minutes=str(minutes))


def correct_by_api(desk, day, minutes):
    day.api.call("PATCH", f"/scenarios/{day.scenario}", {"settings": {"dead_minutes": minutes}})


def due(day, name, time):
    return next(man["due_at"] for man in day.state(at(time))["subjects"] if man["tag"] == day.tag(name))


def scenarios_of(api, event):
    return api.get(f"/events/{event}/setup")["scenarios"]


@pytest.mark.parametrize(
    ("correct", "minutes"), [(correct_at_the_desk, 25), (correct_at_the_desk, 30), (correct_by_api, 25)]
)
def test_a_correction_outranks_an_earlier_amendment_everywhere(day, desk, correct, minutes):
    referee = day.phone("referee", "Ann")
    day.happens("10:05", "arrived", "Hale", ccp="allied", version="start")
    amended = day.happens("10:10", "scenario_amended", by=referee, settings={"dead_minutes": 45, "prisoner_minutes": 7})
    day.happens("10:15", "arrived", "Moreau", ccp="allied", version=amended)
    day.it_is("10:20")
    assert "dead time 45 min · 2 changes" in desk.follow("Scenarios").words

    correct(desk, day, minutes)
    assert f"dead time {minutes} min" in desk.follow("Scenarios").words
    assert f"{minutes} minutes" in desk.follow("Briefing").words
    assert "45 minutes" not in desk.words
    assert f"Dead time is {minutes} minutes" in desk.follow("Paper fallback").words
    assert [due(day, name, "10:20") for name in ("Hale", "Moreau")] == [at(f"10:{m + minutes}") for m in (5, 15)]
    rest = day.read("briefing", "10:20")["amendments"][0]
    assert (rest["at"], [change["setting"] for change in rest["changes"]]) == (at("10:10"), ["prisoner_minutes"])
    assert set(referee.upload(*referee.download()["records"])) == {"duplicate"}  # Every signature is good.


def test_corrections_and_amendments_follow_one_another(day, desk):
    day.happens("10:00", "scenario_started")
    for minute, (query, button, minutes) in enumerate(
        [("", "Record the amendment", 45), ("?from_start=yes", "Save", 25), ("?from_start=yes", "Save", 20)] * 2
    ):
        day.it_is(f"10:1{minute}")
        rules_form(desk, day, query).press(button, dead_minutes=str(minutes))
        assert day.read("briefing", f"10:1{minute}")["dead_time"] == f"{minutes} minutes"
    assert len(day.read("briefing", "10:30")["amendments"]) == 1


def test_an_amended_value_can_be_made_to_hold_from_the_start(day, desk):
    day.happens("10:05", "arrived", "Hale", ccp="allied")
    day.happens("10:10", "scenario_amended", settings={"dead_minutes": 45})
    day.it_is("10:20")
    assert "Amended from 30 min" in rules_form(desk, day, "?from_start=yes").words
    desk.press("Save", prisoner_minutes="9")
    assert due(day, "Hale", "10:20") == at("10:35")
    rules_form(desk, day, "?from_start=yes").press("Save", amended="from_start")
    assert due(day, "Hale", "10:20") == at("10:50")


def test_a_correction_outranks_an_earlier_amendment_that_arrives_late(day, desk):
    day.happens("09:30", "announced")
    day.it_is("10:20")
    correct_at_the_desk(desk, day, 25)
    day.happens("10:10", "scenario_amended", settings={"dead_minutes": 45})
    assert day.read("briefing", "10:30")["dead_time"] == "25 minutes"
    assert (
        "with 25 minutes"
        in desk.follow("Scenarios").press("Create the scenario", name="B", starts_at="2026-06-06T15:00").words
    )


def test_the_roster_follows_amendments(day, desk):
    assert desk.follow("Roster").words.count("medics allowed") == 2
    day.happens("08:00", "scenario_amended", settings={"men_per_medic": 4, "chart": CLUB_CHART})
    assert desk.follow("Roster").words.count("medics allowed") == 1
    assert "Mock Tiger" in desk.open(f"/desk{day.path}/roster/new-vehicle").reply.text


def test_a_reason_alone_is_an_amendment(day, desk):
    day.happens("10:00", "scenario_started")
    day.it_is("10:20")
    rules_form(desk, day).press("Record the amendment", note="North field is now out of bounds")
    assert "Recorded as version 2" in desk.words
    assert (
        "Amended: North field is now out of bounds We play by the book, with no other" in desk.follow("Briefing").words
    )


CHANGES = {
    "amendment": lambda desk, day: day.happens("09:20", "scenario_amended", settings={}, note="No ford"),
    "desk": lambda desk, day: rules_form(desk, day).press("Save", dead_minutes="25"),
    "api": lambda desk, day: correct_by_api(desk, day, 25),
    "chart": lambda desk, day: desk.open(f"/desk/scenarios/{day.scenario}/chart").press(
        "Add the vehicle", vehicle_name="M"
    ),
    "notes": lambda desk, day: desk.open(f"/desk/scenarios/{day.scenario}").press("Save", notes="No ford"),
    "day": lambda desk, day: day.api.call("PATCH", f"/scenarios/{day.scenario}", {"starts_at": at("10:00", SUNDAY)}),
    "zone": lambda desk, day: day.api.call("PATCH", day.path, {"timezone": "Pacific/Auckland"}),
}


@pytest.mark.parametrize("change", CHANGES)
def test_an_approval_lapses_when_the_rules_change(day, desk, change):
    day.happens("09:05", "announced")
    day.record(action("approved", at=at("09:10"), by="Ashby"))
    day.it_is("09:20")
    desk.open(f"/desk/scenarios/{day.scenario}").press("Save", name="Renamed", starts_at="2026-06-06T10:30")
    assert "Approved by Ashby" in desk.follow("Briefing").words

    CHANGES[change](desk, day)
    assert day.read("briefing", "09:30")["amended_since_announced"]
    assert day.state()["approved_by"] is None
    assert "Approved by" not in desk.follow("Briefing").words
    assert "The rules have changed since Ashby" in desk.words
    assert "Approved by Ashby" in desk.press("Record approval", by="Ashby").words


def test_ticking_the_briefing_does_not_begin_a_scenario(day, desk):
    day.add_scenario("The mill", at("14:00"))
    day.join("referee")
    desk.follow("Briefing").press("I have read it out").press("Undo announcement 1").press("I have read it out")
    desk.press("Record approval", by="Ashby").open(f"/desk/scenarios/{day.scenario}").follow("Change the rules")
    assert "must approve them again" in desk.press("Save", dead_minutes="20").words
    assert "The scenario is deleted" in desk.press("Delete").words


def test_a_copy_has_the_amended_rules_chart_and_words(new_day):
    day = new_day(settings={"dead_minutes": 20, "wave_minutes": 10})
    day.happens("10:10", "scenario_amended", settings={"dead_minutes": 30, "chart": CLUB_CHART}, note="Rain")
    day.happens("10:20", "scenario_amended", settings={}, note="No ford")
    day.happens("10:31", "undone", action=day.happens("10:30", "scenario_amended", settings={"wave_minutes": 5}))
    copy = day.api.post(
        f"{day.path}/scenarios", {"name": "B", "starts_at": at("10:00", SUNDAY), "copy_of": day.scenario}
    )
    assert (copy["settings"], copy["notes"]) == ({"wave_minutes": 10, "chart": CLUB_CHART}, "No ford")


@pytest.mark.parametrize(
    ("first_day", "starts", "dead_minutes"),
    [
        ({}, ["2026-11-07T10:00:00Z", "2026-11-08T09:00:00Z"], [30, 15]),
        ({"first_day": "2027-05-09"}, ["2027-05-09T09:00:00Z", "2027-05-10T08:00:00Z"], [15, 30]),
    ],
)
def test_a_copied_event_has_the_scenarios_and_chart_on_its_own_days(day, first_day, starts, dead_minutes):
    day.add_scenario("Sunday", at("09:00", SUNDAY))
    day.happens("10:10", "scenario_amended", settings={"chart": CLUB_CHART})
    day.it_is("12:00", "2026-11-02")
    body = {"name": "Autumn", "timezone": "Europe/London", "copy_of": day.event, **first_day}
    event = day.api.post("/events", body)["id"]
    copies = day.api.get(f"/events/{event}/scenarios")["scenarios"]
    assert ([copy["starts_at"] for copy in copies], copies[0]["settings"]) == (starts, {"chart": CLUB_CHART})
    assert [copy["numbers"]["dead_minutes"] for copy in scenarios_of(day.api, event)] == dead_minutes
    assert day.api.get(f"/events/{event}/actions")["actions"] == []


@pytest.mark.parametrize(
    ("answer", "shown"),
    [("moments", "Sat 6 Jun, 22:30 · dead time 30"), ("clock_times", "Sun 7 Jun, 00:30 · dead time 15")],
)
def test_the_desk_asks_what_a_new_time_zone_means(day, desk, answer, shown):
    day.happens("10:00", "scenario_started")
    day.add_scenario("Night", at("00:30", SUNDAY))
    desk.follow("Details").press("Save", timezone="America/Los_Angeles", first_aid="The barn")
    assert "Same moments: Sun 00:30 becomes Sat 22:30" in desk.words
    assert day.api.get(day.path)["timezone"] == "America/Chicago"
    assert "Someone else" not in desk.press("Save", scenarios_keep=answer).words
    assert day.api.get(day.path)["emergency"]["first_aid"] == "The barn"
    assert shown in desk.follow("Scenarios").words
    assert day.api.get(f"/scenarios/{day.scenario}")["starts_at"] == at("10:00")


def test_a_program_that_changes_the_zone_keeps_the_moments_and_gets_the_days_rule(day):
    day.api.call("PATCH", day.path, {"timezone": "Pacific/Auckland"})
    assert day.api.get(f"/scenarios/{day.scenario}")["starts_at"] == at("10:00")
    assert scenarios_of(day.api, day.event)[0]["numbers"]["dead_minutes"] == 15


RAW = {"wave_minutes": 10.0, "announcements": 3.0, "chart": {"guns": None}, "dead_minutes": None}


def test_an_amendment_is_stored_as_validated(day):
    sent = action("scenario_amended", settings=RAW)
    assert [result["status"] for result in day.record(sent, sent)] == ["accepted", "duplicate"]
    stored = json.dumps(day.actions()[0]["settings"], sort_keys=True)
    assert stored == '{"announcements": 3, "chart": {"cells": [], "guns": [], "vehicles": []}, "wave_minutes": 10}'


@pytest.mark.parametrize("where", ["signed record", "scenario"])
def test_settings_that_were_stored_as_sent_open(app, day, desk, where):
    if where == "scenario":
        with app.app_context(), writing() as connection:
            connection.execute(scenarios.update().values(settings=RAW))
    else:
        referee = day.phone("referee", "Ann")
        signed = referee.sign("scenario_amended", settings=RAW, at=at("08:00"))
        assert referee.upload(signed) == ["accepted"]
        assert referee.download()["records"] == [signed]
    for page in ("", "/rules", "/chart", "/paper", "/briefing"):
        assert desk.open(f"/desk/scenarios/{day.scenario}{page}").reply.status_code == 200
        assert "10.0 " not in desk.words
    assert "Announcement 3 still to make" in desk.words
    assert "Dead time is 30 minutes" in desk.words


def test_a_signed_count_with_a_decimal_point_prints_as_a_whole_number(day, desk):
    referee = day.phone("referee", "Ann")
    ground = {"name": "Ford", "side": "axis", "layer": "Otto", "width_yd": 10.0, "depth_yd": 4.0, "mines": 3.0}
    assert referee.upload(referee.sign("mines_laid", at=at("08:00"), **ground)) == ["accepted"]
    assert 'by Otto: 3"' in desk.open(f"/desk{day.path}/exports/log.csv").reply.text


@pytest.fixture
def other_tab(client):
    return Visitor(client)


def test_two_tabs_keep_each_others_rules_and_cells(day, desk, other_tab):
    for page, button, first, second in (
        ("/rules", "Save", {"dead_minutes": "20"}, {"wave_minutes": "5"}),
        ("/chart", "Save this gun's cells", {"front:tiger1": "yes"}, {"side:tiger1": "no"}),
        ("", "Save", {"notes": "No ford"}, {"name": "Renamed"}),
    ):
        other_tab.open(f"/desk/scenarios/{day.scenario}{page}")
        desk.open(f"/desk/scenarios/{day.scenario}{page}").press(button, first)
        other_tab.press(button, second)
        form = desk.open(f"/desk/scenarios/{day.scenario}{page}").form(button)
        assert {name: form[name] for name in first | second} == first | second


def test_cells_are_not_saved_to_another_gun_when_theirs_has_gone(day, desk, other_tab):
    desk.open(f"/desk/scenarios/{day.scenario}/chart").press(
        "Add the gun", gun_name="Ours", weapon="cannon", bore_mm="57"
    )
    other_tab.open(f"/desk/scenarios/{day.scenario}/chart").press("Remove Ours")
    assert "removed that gun" in desk.press("Save this gun's cells", {"front:tiger1": "yes"}).words
    assert scenarios_of(day.api, day.event)[0]["settings"] == {}
