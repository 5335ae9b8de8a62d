import pytest

from tests.web.reports.sample_day import SUNDAY, at
from umpire.rulebooks.loader import describe_settings


def said(changes):
    return [(change["say"], change["before"]) for change in changes]


def test_the_briefing_says_what_differs_from_the_book_and_nothing_else(new_day):
    settings = {"dead_minutes": 1, "prisoner_minutes": 15, "wave_minutes": 10, "pause_policy": "freeze"}
    day = new_day(settings={**settings, "assault_ratio_in_cover": 2.5, "air_strikes": True, "tape_yd_axis": 200})
    assert said(day.read("briefing", "09:30")["changes"]) == [
        ("Dead time: 1 minute.", "30 minutes"),
        ("Men leave the CCP in waves every 10 minutes.", ""),
        ("Dead time in a pause: stops.", "keeps running"),
        ("Ratio to beat defenders in hard cover: 2.5 to 1.", "3 to 1"),
        ("Air strikes allowed.", ""),
        ("Minefield tape for the Axis side: 200 yards.", ""),
    ]


def test_sundays_fifteen_minutes_are_read_out_but_are_no_change(day):
    day.scenario = day.add_scenario("Sunday", at("10:00", SUNDAY))
    briefing = day.read("briefing", "09:30", SUNDAY)
    assert (briefing["changes"], briefing["dead_time"]) == ([], "15 minutes")


def test_no_setting_can_be_changed_without_being_announced(new_day):
    def other(setting):
        match setting["type"], setting["value"]:
            case "choice", value:
                return next(option for option, _ in setting["options"] if option != value)
            case "flag", value:
                return not value
            case "text", _:
                return "Full canteen"
            case "by_side", _:
                return {"axis": {"lives": 9}}
            case _, value:
                return (value or 0) + 1

    settings = {s["name"]: other(s) for s in describe_settings("tmhs") if not s["safety"] and s["type"] != "chart"}
    changes = new_day(settings=settings).read("briefing", "09:30")["changes"]
    assert [change["setting"] for change in changes] == list(settings)


def test_changes_to_the_penetration_chart_are_announced_cell_by_cell(new_day):
    def cell(gun, facing, penetrates):
        return {"gun": gun, "vehicle": "tiger1", "facing": facing, "penetrates": penetrates}

    gun = {"id": "ours", "name": "Club howitzer", "weapon": "cannon", "bore_mm": 105}
    day = new_day(
        settings={"chart": {"guns": [gun], "cells": [cell("ours", "rear", "yes"), cell("us_37mm", "front", "no")]}}
    )
    assert [change["say"] for change in day.read("briefing", "09:30")["changes"]] == [
        "Added to the penetration chart: Club howitzer.",
        "Club howitzer against the rear of Tiger I: penetrates.",
    ]


def test_an_amendment_is_read_out_against_what_it_replaced(new_day):
    day = new_day(settings={"dead_minutes": 20, "wave_minutes": 10})
    day.happens("09:40", "announced")
    day.happens("11:00", "scenario_amended", settings={"dead_minutes": 10}, note="Rain")
    day.happens("11:10", "undone", action=day.happens("11:05", "scenario_amended", settings={"dead_minutes": 99}))
    day.happens("12:00", "scenario_amended", settings={"dead_minutes": 30, "wave_minutes": None})
    assert said(day.read("briefing", "11:30")["changes"])[0] == ("Dead time: 10 minutes.", "30 minutes")
    briefing = day.read("briefing", "12:30")
    assert (briefing["changes"], briefing["version"], briefing["amended_since_announced"]) == ([], 3, True)
    assert [(each["at"], each["note"], said(each["changes"])) for each in briefing["amendments"]] == [
        (at("11:00"), "Rain", [("Dead time: 10 minutes.", "20 minutes")]),
        (
            at("12:00"),
            "",
            [("Dead time: 30 minutes.", "10 minutes"), ("Men leave the CCP in waves every: none.", "10 minutes")],
        ),
    ]


def test_the_organiser_ticks_off_two_announcements_and_the_approval(day, desk):
    assert desk.follow("Briefing").words.count("still to") == 3
    twice_clicked = desk.form("I have read it out")
    for time in ("09:10", "09:11"):
        day.it_is(time)
        desk.client.post(desk.reply.request.path, data=twice_clicked)
    assert "Announcement 2 still to make" in desk.follow("Briefing").words
    day.it_is("09:20")
    assert "Operations Officer: " in desk.press("I have read it out").press("Record approval", by=" ").words
    assert "still to" not in desk.press("Record approval", by="Maj. <Ashby>").words
    assert "Approved by Maj. <Ashby>" in desk.words
    assert (day.state()["announcements"], day.state()["approved_by"]) == ([at("09:10"), at("09:20")], "Maj. <Ashby>")
    desk.press("Undo announcement 1")
    assert day.state()["announcements"] == [at("09:20")]


def test_the_briefing_says_that_vehicles_keep_their_time_when_only_the_mens_changes(day, desk):
    day.happens("09:00", "scenario_amended", settings={"dead_minutes": 10})
    day.it_is("09:10")
    assert "A knocked-out vehicle is still out for 30 minutes." in desk.follow("Briefing").words
    day.happens("09:05", "scenario_amended", settings={"vehicle_dead_minutes": 10})
    assert "still out for" not in desk.follow("Briefing").words


def test_the_briefing_opens_on_the_first_scenario_that_is_not_over(day, desk):
    day.add_scenario("The mill", at("14:00"))
    day.happens("12:00", "scenario_ended")
    day.it_is("13:00")
    assert "Briefing: The mill" in desk.follow("Briefing").words


def test_the_paper_fallback_has_the_scenarios_own_numbers(day, desk):
    changes = {"dead_minutes": 25, "points_bolt_action": 7, "assault_ratio_in_cover": 4, "assault_retreat_yd": 80}
    day.happens("08:00", "scenario_amended", settings=changes)
    words = desk.follow("Briefing").follow("Paper fallback").words
    for printed in ("Dead time is 25 minutes", "In at :40:05", "Bolt action7", "needs 4 to 1", "back 80 yards"):
        assert printed in words


@pytest.mark.parametrize(("dead_minutes", "first"), [(25, ("10:05", "10:30")), (30, ("10:00", "10:30"))])
def test_the_printed_waves_are_those_that_a_phone_would_give(new_day, dead_minutes, first):
    day = new_day(settings={"dead_minutes": dead_minutes, "wave_minutes": 15})
    wave = day.read("briefing", "09:00")["ccp_sheet"]["waves"][0]
    assert (wave["last_arrival_at"], wave["leaves_at"]) == tuple(map(at, first))
    day.happens(first[0], "arrived", "Hale", ccp="allied")
    assert day.read("board", "10:10")["ccps"][0]["waiting"][0]["due_at"] == wave["leaves_at"]
