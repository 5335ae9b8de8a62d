"""Limited lives, groups and rules by side, from the API and the desk to the reports and old phones."""

import pytest

from tests.service import action
from tests.web.reports.sample_day import at

SIDES = [{"id": "allied", "name": "Allied"}, {"id": "axis", "name": "Axis"}]
READY = {"app_cached": True, "camera": True, "storage": True}


def change(day, settings):
    return day.api.send("PATCH", f"/scenarios/{day.scenario}", {"settings": settings})


def state(day, time):
    day.it_is(time)
    return day.api.get(f"/scenarios/{day.scenario}/state")


def lives_left(day, time):
    return {each["name"]: each["lives_left"] for each in state(day, time)["subjects"]}


def test_the_state_gives_lives_only_where_they_are_limited(day):
    day.happens("10:05", "arrived", "Hale", ccp="allied")
    assert "lives_left" not in str(state(day, "10:06"))
    change(day, {"lives": 3, "by_side": {"axis": {"lives": None, "side_lives": 9}}})
    left = lives_left(day, "10:06")
    assert (left["Tom Hale"], left["René Moreau"], left["Jürgen Weiß"]) == (2, 3, None)
    assert state(day, "10:06")["side_lives_left"] == {"allied": None, "axis": 9}
    day.happens("10:10", "scenario_amended", settings={"lives": 1})
    day.happens("10:11", "arrived", "Moreau", ccp="allied")
    for name in ("Hale", "Moreau"):
        day.happens("10:20", "life_granted", name)
    before, after = (lives_left(day, time) for time in ("10:15", "10:20"))
    assert [(before[name], after[name]) for name in ("Tom Hale", "René Moreau")] == [(1, 2), (0, 1)]


def test_a_side_that_the_event_lacks_is_refused_everywhere(day):
    settings, words = {"by_side": {"axsi": {"lives": 2}}}, '"axsi" is not a side; expected allied, axis'
    new = {"name": "Next", "starts_at": at("14:00"), "settings": settings}
    for status, reply in (change(day, settings), day.api.send("POST", f"{day.path}/scenarios", new)):
        assert (status, words in reply["message"]) == (422, True)
    amendment = action("scenario_amended", None, at("10:10"), settings=settings)
    [result] = day.api.post(f"/scenarios/{day.scenario}/actions", {"actions": [amendment]})["results"]
    assert words in result["message"]


def test_a_third_side_has_its_own_rules_in_the_form_the_briefing_and_on_paper(day, desk):
    day.api.call("PATCH", day.path, {"sides": [*SIDES, {"name": "Maquis"}]})
    own = {"by_side:maquis:dead_minutes": "5", "by_side:maquis:lives": "No limit", "by_side:maquis:tape_yd": "40"}
    desk.open(f"/desk/scenarios/{day.scenario}/rules").press("Save", lives="2", **own, **{"by_side:axis:lives": "0"})
    assert "For Axis, lives for each man: must be from 1 to 1000" in desk.words
    desk.press("Save", **{"by_side:axis:lives": ""})
    by_side = {"maquis": {"dead_minutes": 5, "lives": None, "tape_yd": 40}}
    assert day.api.get(f"/scenarios/{day.scenario}")["settings"] == {"lives": 2, "by_side": by_side}
    assert "For Maquis, lives for each man: no limit" in desk.words
    assert "For Maquis, minefield tape: 40 yd" in desk.words
    assert "Nothing was changed" in desk.follow("Change the rules").press("Save").words
    assert "For Maquis, dead time: 5 minutes." in desk.follow("Briefing").words
    sheets = desk.follow("Paper fallback").words.split("CCP sheet: ")[1:]
    assert [("Dead time is 5 minutes" in each, "has 2 lives" in each) for each in sheets] == [
        *[(False, True)] * 2,
        (True, False),
    ]


def test_a_side_with_its_own_rules_can_be_renamed_with_its_ccp_but_not_deleted(day):
    day.api.call("PATCH", day.path, {"sides": [*SIDES, {"name": "Maquis"}]})
    change(day, {"by_side": {"maquis": {"lives": 2}}})
    event = day.api.call("PATCH", day.path, {"sides": [*SIDES, {"id": "maquis", "name": "FFI"}]})
    assert [ccp["name"] for ccp in event["ccps"]] == ["Allied CCP", "Axis CCP", "FFI CCP"]
    assert [each["say"] for each in day.read("briefing", "09:00")["changes"]] == ["For FFI, lives for each man: 2."]
    status, reply = day.api.send("PATCH", day.path, {"sides": SIDES})
    assert (status, "has different rules for it" in reply["message"]) == (422, True)
    change(day, {})
    assert day.api.send("PATCH", day.path, {"sides": SIDES})[0] == 200


def test_the_board_holds_ready_men_until_their_group_is_full_or_has_waited(day, desk):
    change(day, {"dead_minutes": 10, "return_group": 2, "group_wait_minutes": 8})

    def hold(time):
        return day.read("board", time)["ccps"][0]["hold"]

    day.happens("10:00", "arrived", "Hale", ccp="allied")
    assert [hold("10:17"), hold("10:18")] == [{"size": 2, "missing": 1, "goes_at": at("10:18")}, None]
    queues = [day.read("board", time)["ccps"][0] for time in ("10:17", "10:18")]
    assert [(len(queue["held"]), len(queue["ready"])) for queue in queues] == [(1, 0), (0, 1)]
    day.happens("10:05", "arrived", "Moreau", ccp="allied")
    assert [hold("10:09"), hold("10:15"), hold("10:12")["goes_at"]] == [None, None, at("10:15")]
    assert "Waiting for 1 more man to make a group of 2. They go by 10:15." in desk.follow("Live board").words


@pytest.mark.parametrize("paused", [False, True])
def test_a_group_that_nobody_ticked_off_does_not_count_towards_the_next(paused, day, desk):
    change(day, {"dead_minutes": 10, "return_group": 2, "group_wait_minutes": 8, "pause_policy": "run"})
    day.happens("10:00", "arrived", "Hale", ccp="allied")
    if paused:
        day.happens("10:15", "paused")
    day.happens("10:20", "arrived", "Moreau", ccp="allied")
    hold = day.read("board", "10:31")["ccps"][0]["hold"]
    assert hold == (None if paused else {"size": 2, "missing": 1, "goes_at": at("10:38")})
    assert ("Ready: 7 Tom Hale Held: 8 René Moreau" in desk.follow("Live board").words) != paused


def test_the_reports_know_who_bled_out_and_who_is_out(day, desk):
    change(day, {"lives": 1, "bleed_out_minutes": 5})
    day.happens("10:00", "hit", "Hale")
    day.happens("10:10", "arrived", "Hale", ccp="allied")
    assert [row["words"] for row in day.read("board", "10:01")["clocks"]] == ["Bleeding out"]
    day.it_is("10:30")
    assert "Out: 7 Tom Hale" in desk.follow("Live board").words
    assert "Out, with no life left" in desk.follow("Roll call").words
    assert "1 out, with no life left" in desk.follow("Roster").words
    allied = day.read("report", "10:30")["scenarios"][0]["losses"]["sides"][0]
    assert (allied["casualties"], allied["bled_out"], allied["out"]) == (1, 1, 1)
    assert "Out, with no life left" in desk.follow("Report").words
    for words in ("Bled out, and walks to the CCP", "No life left, so he is out"):
        assert words in desk.open(f"/desk{day.path}/timeline?who=7").words


@pytest.mark.parametrize("how", ["corrected", "amended"])
def test_a_phone_whose_app_is_too_old_is_warned_and_named(how, day, desk):
    old, new = day.phone("marshal", "Old Nokia", "allied"), day.phone("marshal", "New Pixel", "axis")
    day.reports(old, "09:10", **READY)
    day.reports(new, "09:10", **READY, app_level=2)
    change(day, {"dead_minutes": 10, "return_group": 1, "lives": None, "by_side": {}})
    before = old.api.get(f"{day.path}/setup")
    assert "UPDATE" not in str(before["scenarios"]) + desk.follow("Checklist").words
    assert "too old" not in desk.words
    if how == "corrected":
        change(day, {"lives": 2})
    else:
        day.happens("09:05", "scenario_amended", settings={"lives": 2})
    after = old.api.get(f"{day.path}/setup")
    assert after["revision"] > before["revision"]
    assert after["scenarios"][0]["name"].startswith("UPDATE THIS APP")
    assert new.api.get(f"{day.path}/setup?app=2")["scenarios"][0]["name"] == before["scenarios"][0]["name"]
    assert "Old Nokia (Marshal, Allied CCP): too old" in desk.follow("Checklist").words
    assert "New Pixel" not in desk.words
    assert desk.follow("Staff").words.count("Its app is too old") == 1
