import pytest

from tests.service import Weekend, action


def statuses(results):
    return [result["status"] for result in results]


@pytest.mark.parametrize(
    ("bad", "cause"),
    [
        ("text", "object"),
        ({"kind": "paused"}, "id"),
        (action("paused", id="7"), "id"),
        (action("teleported", "#7"), "teleported"),
        (action(["hit"], "#7"), "kind"),
        (action("hit"), "subject"),
        (action("hit", "x" * 65), "subject"),
        (action("hit", "a\0b"), "subject"),
        (action("hit", "#7", at="2026-06-06T10:00:00"), "offset"),
        (action("hit", "#7", at="2026-02-30T10:00:00Z"), "calendar"),
        (action("arrived", "#7", ccp="moon"), "moon"),
        (action("scenario_amended", settings={"dead_minutes": -1}), "dead_minutes"),
        (action("scenario_amended", settings={"dead_minuets": 5}), "dead_minuets"),
        (action("ruled", ruling="x", situation={"a": float("nan")}, verdict={}), ""),
    ],
)
def test_a_bad_action_names_its_cause_and_holds_up_nothing(weekend, bad, cause):
    results = weekend.record(action("paused"), bad, action("resumed"))
    assert statuses(results) == ["accepted", "rejected", "accepted"]
    assert cause in results[1]["message"]
    assert len(weekend.actions()) == 2


def test_a_repeat_is_a_duplicate_in_any_time_zone_and_letter_case(weekend):
    first = action("hit", "#7", at="2026-06-06T10:12:00-05:00")
    again = {**first, "id": first["id"].upper(), "at": "2026-06-06T15:12:00.000Z"}
    other = {**first, "subject": "#8"}
    results = weekend.record(first, again, other)
    assert statuses(results) == ["accepted", "duplicate", "rejected"]
    assert results[1]["id"] == again["id"]
    assert statuses(weekend.record(again, other)) == ["duplicate", "rejected"]
    assert [(each["at"], each["subject"]) for each in weekend.actions()] == [("2026-06-06T15:12:00Z", "#7")]


def test_a_batch_holds_a_thousand_and_no_more(api, weekend):
    path = f"/scenarios/{weekend.scenario}/actions"
    actions = [action("hit", f"#{number}") for number in range(1001)]
    status, reply = api.send("POST", path, {"actions": actions})
    assert (status, "1,000" in reply["message"]) == (413, True)
    weekend.record(*actions[:1000])
    weekend.record(actions[1000])
    first = api.get(path)
    second = api.get(f"{path}?after={first['cursor']}")
    assert (first["more"], second["more"]) == (True, False)
    assert [each["id"] for each in first["actions"] + second["actions"]] == [each["id"] for each in actions]
    assert api.get(f"{path}?after={second['cursor']}") == {"actions": [], "cursor": second["cursor"], "more": False}


def test_a_scenario_shows_its_own_actions_and_the_whole_events(api, weekend):
    afternoon = weekend.add_scenario("Afternoon")
    weekend.record(action("paused"), action("signed_out", "#7"))
    assert [each["kind"] for each in api.get(f"/scenarios/{afternoon}/actions")["actions"]] == ["signed_out"]
    assert weekend.state()["paused"]
    assert not api.get(f"/scenarios/{afternoon}/state")["paused"]


def test_what_was_read_from_one_log_can_be_sent_to_another(api, weekend):
    weekend.record(action("arrived", "#900", ccp="axis"))
    other = Weekend(api)
    assert statuses(other.record(*weekend.actions())) == ["accepted"]
    assert statuses(weekend.record(*weekend.actions())) == ["duplicate"]


def test_a_phone_cannot_write_in_anothers_name(weekend):
    joined = weekend.join("medic")
    sent = action("paused", device="referee..AAAAAAAA")
    weekend.api.with_token(joined["token"]).post(f"/scenarios/{weekend.scenario}/actions", {"actions": [sent]})
    assert weekend.actions()[0]["device"] == joined["device"]["id"]


@pytest.mark.stateless
def test_a_man_who_changes_side_at_noon_keeps_his_morning(api):
    weekend = Weekend(api, starts_at="2026-06-06T09:00:00-05:00")
    hale = weekend.tags["Tom Hale"]
    weekend.record(action("arrived", hale, "2026-06-06T10:12:00-05:00", ccp="allied"))
    morning = weekend.state("2026-06-06T10:20:00-05:00")
    weekend.record(
        action("side_changed", hale, "2026-06-06T12:00:00-05:00", side="axis"),
        action("arrived", hale, "2026-06-06T14:00:00-05:00", ccp="axis"),
    )
    assert weekend.state("2026-06-06T10:20:00-05:00") == morning
    afternoon = weekend.state("2026-06-06T14:01:00-05:00")
    assert afternoon["conflicts"] == []
    assert next(each["due_at"] for each in afternoon["subjects"] if each["tag"] == hale) == "2026-06-06T19:30:00Z"


@pytest.mark.stateless
def test_a_time_east_of_greenwich_can_be_typed_into_the_address_as_it_stands(api, weekend):
    state = api.get(f"/scenarios/{weekend.scenario}/state?at=2026-06-06T12:10:00+02:00")
    assert state["at"] == "2026-06-06T10:10:00Z"


@pytest.mark.parametrize(
    ("ground", "rule"),
    [("uncooperative_prisoner", "I.3.1"), ("vehicle_abuse", "III.1.7"), ("false_answer", "IV.3.5.2")],
)
@pytest.mark.stateless
def test_an_ejected_mans_scan_cites_the_ground_of_his_ejection(weekend, ground, rule):
    weekend.record(
        action("ejected", "#7", "2026-06-06T10:00:00Z", scope="event", ground=ground),
        action("arrived", "#7", "2026-06-06T10:05:00Z", ccp="allied"),
    )
    assert [conflict["rule"] for conflict in weekend.state()["conflicts"]] == [rule]
