import io
import json

import pytest

from tests.service import Weekend, action
from tests.support.signing_phone import SigningPhone


def numbers(weekend):
    return weekend.api.get(f"{weekend.path}/setup")["scenarios"][0]["numbers"]


def test_an_event_starts_with_two_sides_and_their_ccps(api, weekend):
    event = api.get(weekend.path)
    assert [(ccp["id"], ccp["side"]) for ccp in event["ccps"]] == [("allied", "allied"), ("axis", "axis")]
    assert [each["id"] for each in api.get("/events")["events"]] == [weekend.event]


def test_a_new_side_gets_a_ccp_and_a_new_ccp_takes_arrivals(api, weekend):
    event = api.get(weekend.path)
    ccps = [*event["ccps"], {"name": "Allied", "side": "allied"}]
    changed = api.call("PATCH", weekend.path, {"sides": [*event["sides"], {"name": "Red Army"}], "ccps": ccps})
    assert [ccp["id"] for ccp in changed["ccps"]] == ["allied", "axis", "allied-2", "red-army"]
    assert weekend.record(action("arrived", "#7", ccp="allied-2"))[0]["status"] == "accepted"

    status, reply = api.send("PATCH", weekend.path, {"ccps": event["ccps"]})
    assert (status, "the log names it" in reply["message"]) == (422, True)
    assert len(api.call("PATCH", weekend.path, {"sides": event["sides"]})["ccps"]) == 3


def test_a_copied_event_has_the_same_men_with_new_tags(api, weekend):
    copy = api.post("/events", {"name": "Autumn", "timezone": "UTC", "copy_of": weekend.event})["id"]
    people = api.get(f"/events/{copy}/roster")["participants"]
    assert [person["name"] for person in people] == list(weekend.tags)
    assert not {person["tag"] for person in people} & set(weekend.tags.values())


def test_sunday_is_judged_in_the_events_time_zone_and_follows_a_move(api):
    weekend = Weekend(api, starts_at="2026-06-07T02:00:00Z")
    assert numbers(weekend)["dead_minutes"] == 30
    api.call("PATCH", f"/scenarios/{weekend.scenario}", {"starts_at": "2026-06-07T15:00:00Z"})
    assert numbers(weekend)["dead_minutes"] == 15


def test_a_copied_scenario_keeps_the_changes(api):
    weekend = Weekend(api, settings={"prisoner_minutes": 10})
    body = {"name": "Sunday", "starts_at": "2026-06-07T15:00:00Z", "copy_of": weekend.scenario}
    assert api.post(f"{weekend.path}/scenarios", body)["settings"]["prisoner_minutes"] == 10


def test_a_scenario_with_records_cannot_be_deleted(api, weekend):
    weekend.record(action("paused"))
    assert api.send("DELETE", f"/scenarios/{weekend.scenario}")[0] == 409
    api.call("DELETE", f"/scenarios/{weekend.add_scenario('A mistake')}")
    assert len(api.get(f"{weekend.path}/scenarios")["scenarios"]) == 1


def test_an_export_and_its_import_compare_equal(api, weekend):
    referee, lost = SigningPhone(weekend, "referee"), SigningPhone(weekend, "medic")
    api.post(f"{weekend.path}/devices/revoke", {"device": lost.device})
    referee.api.call("PUT", f"{weekend.path}/readiness", {"camera": True, "unsent": 2})
    referee.upload(referee.sign("captured", weekend.tags["Tom Hale"]), lost.sign("paused"))
    weekend.record(action("incident", "#8", note="Wasp"))
    exported, state = api.get(f"{weekend.path}/export"), weekend.state("2100-01-01T00:00:00Z")
    file = ("event.json", json.dumps(exported, indent=2).encode())
    assert api.send("POST", "/event-imports", file=file)[0] == 409

    api.call("DELETE", weekend.path)
    assert referee.api.send("GET", weekend.path)[0] == 401
    api.post("/event-imports", file=file)
    assert api.get(f"{weekend.path}/export") == exported
    assert weekend.state("2100-01-01T00:00:00Z") == state
    referee.api = api
    assert referee.upload(referee.sign("released", "#7")) == ["accepted"]


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda text: text[:-50], "cut short"),
        (lambda text: "name,side", "not an event"),
        (lambda text: text.replace("Tom Hale", "Tim Hale"), "damaged"),
        (lambda text: text.replace('"version": 1', '"version": 2'), "newer release"),
    ],
)
def test_a_spoilt_export_is_refused(api, client, weekend, spoil, cause):
    text = spoil(json.dumps(api.get(f"{weekend.path}/export")))
    api.call("DELETE", weekend.path)
    upload = {"file": (io.BytesIO(text.encode()), "event.json")}
    reply = client.post("/api/v1/event-imports", data=upload, headers={"Authorization": f"Bearer {api.token}"})
    assert (reply.status_code, cause in reply.json["message"]) == (422, True)
    assert api.get("/events")["events"] == []


def test_a_name_that_is_blank_or_too_long_is_refused_in_plain_words(api):
    said = [api.send("POST", "/events", {"name": name, "timezone": "UTC"})[1]["message"] for name in ("  ", "x" * 201)]
    assert said == ["name: must not be empty", "name: must be at most 200 characters"]
