"""What a restore lost, and what the organiser deleted."""

import io
import json

import pytest

from tests.service import Weekend, action
from tests.support.signing_phone import SigningPhone
from umpire.store.database import writing


@pytest.fixture
def lose(app, api, weekend):
    """Gives the setup as a phone has it, and leaves the server as if restored from before these rows."""

    def lose(*ids, seen_by=api):
        setup = seen_by.get(f"{weekend.path}/setup")
        with app.app_context(), writing() as connection:
            for table in ("members", "scenarios"):
                for each in ids:
                    connection.exec_driver_sql(f"DELETE FROM {table} WHERE id = ?", (each,))
        return setup

    return lose


def add(weekend, name="Late Larry", **more):
    return weekend.api.post(f"{weekend.path}/members", {"name": name, "side": "allied", "unit": "Dog", **more})


def offer(weekend, setup):
    weekend.api.post(f"{weekend.path}/absent", setup)


def absent(weekend):
    return {part["name"]: part["deleted"] for part in weekend.api.get(f"{weekend.path}/absent")["parts"]}


def person(weekend, tag):
    return next(man for man in weekend.api.get(f"{weekend.path}/roster")["participants"] if man["tag"] == tag)


def recovery_page(desk, weekend):
    return desk.open(f"/desk{weekend.path}/recovery")


def test_a_phones_file_gives_back_the_scenario_the_man_and_the_records(desk, api, weekend, lose):
    phone, late = SigningPhone(weekend, "marshal", "allied"), add(weekend)
    afternoon = weekend.add_scenario("Afternoon", settings={"dead_minutes": 12})
    record = phone.sign("arrived", late["tag"], scenario=afternoon, ccp="allied")
    setup = lose(afternoon, late["id"])
    file = {"format": "umpire-records", "version": 1, "event": weekend.event, "records": [record], "setup": setup}
    desk.open(f"/desk{weekend.path}/staff").press("Load", file=(io.BytesIO(json.dumps(file).encode()), "a.json"))
    assert "Loaded 1 new record" in desk.words
    for section in ("Checklist", "Roll call", "Live board", "Report"):
        assert "Phones hold 1 scenario and 1 person that this server has lost." in desk.follow(section).words

    desk.follow("See what to take back").press("Take back 1 scenario and 1 person")
    assert "Took back 1 scenario and 1 person. Nothing is missing." in desk.words
    now = api.get(f"{weekend.path}/setup")
    assert (now["scenarios"], now["people"]) == (setup["scenarios"], setup["people"])
    state = api.get(f"/scenarios/{afternoon}/state")["subjects"]
    assert [man["tag"] for man in state if man["status"] == "at_ccp"] == [late["tag"]]
    assert "has lost" not in desk.follow("Checklist").words


def test_the_roll_call_is_not_all_clear_while_a_man_is_lost(desk, api, weekend, lose):
    setup = lose(add(weekend)["id"])
    weekend.record(action("scenario_ended"), *(action("signed_out", tag) for tag in weekend.tags.values()))
    assert api.get(f"{weekend.path}/roll-call")["all_clear"]
    offer(weekend, setup)
    assert not api.get(f"{weekend.path}/roll-call")["all_clear"]
    assert "lost in a restore, and not yet taken back" in desk.follow("Roll call").words


def test_a_scenario_deleted_after_its_briefing_does_not_pass_for_played(desk, api, weekend):
    afternoon = weekend.add_scenario("Afternoon")
    assert (
        api.post(f"/scenarios/{afternoon}/actions", {"actions": [action("announced")]})["results"][0]["status"]
        == "accepted"
    )
    api.call("DELETE", f"/scenarios/{afternoon}")
    assert "has played it" not in desk.follow("Scenarios").words
    assert "Took back 1 scenario." in desk.follow("Take back a deleted scenario").press("Take back Afternoon").words


def test_a_scenario_comes_back_with_the_book_that_it_began_with(api, weekend, lose):
    afternoon = weekend.add_scenario("Afternoon")
    setup = lose(afternoon)
    next(each for each in setup["scenarios"] if each["id"] == afternoon)["numbers"]["dead_minutes"] = 33
    offer(weekend, setup)
    api.post(f"{weekend.path}/absent/take-back", {"keys": [f"scenario:{afternoon}"]})
    assert api.get(f"{weekend.path}/setup")["scenarios"] == setup["scenarios"]


def test_a_lost_man_who_is_added_again_has_his_tag_and_nobody_else_gets_his_number(weekend, lose):
    late = add(weekend)
    offer(weekend, lose(late["id"]))
    assert add(weekend, "Another")["number"] != late["number"]
    assert add(weekend, "late larry", unit="")["tag"] == late["tag"]
    assert absent(weekend) == {}


def test_a_man_whose_number_has_gone_to_another_keeps_his_tag(desk, weekend, lose):
    late = add(weekend)
    setup = lose(late["id"])
    assert add(weekend, "Another")["number"] == late["number"]
    offer(weekend, setup)
    recovery_page(desk, weekend).press(f"Take back {late['number']} Late Larry")
    number = str(int(late["number"]) + 1)
    assert f"Late Larry is now number {number}" in desk.words
    assert person(weekend, late["tag"])["number"] == number


def test_a_man_added_again_before_any_phone_synced_answers_to_both_tags(desk, weekend, lose):
    late = add(weekend)
    setup = lose(late["id"])
    again = add(weekend)
    offer(weekend, setup)
    weekend.record(action("arrived", late["tag"], ccp="allied"))
    recovery_page(desk, weekend).press(f"Same as number {again['number']} {late['number']} Late Larry")
    assert [man["tag"] for man in weekend.state()["subjects"] if man["status"] == "at_ccp"] == [again["tag"]]
    assert "has lost" not in desk.follow("Checklist").words


@pytest.mark.parametrize("order", [1, -1])
def test_a_marshals_copy_does_not_turn_a_partisan_into_a_civilian(api, weekend, lose, order):
    marshal, late = SigningPhone(weekend, "marshal", "allied"), add(weekend, role="partisan")
    for setup in [lose(seen_by=marshal.api), lose(late["id"])][::order]:
        offer(weekend, setup)
    api.post(f"{weekend.path}/absent/take-back", {"keys": [f"member:{late['id']}"]})
    assert person(weekend, late["tag"])["role"] == "partisan"


@pytest.mark.parametrize("order", [1, -1])
def test_the_later_of_two_phones_copies_stands(api, weekend, lose, order):
    late = add(weekend)
    earlier = lose()
    api.call("PATCH", f"{weekend.path}/members/{late['id']}", {"name": "Laurence"})
    for setup in [earlier, lose(late["id"])][::order]:
        offer(weekend, setup)
    assert absent(weekend) == {"Laurence": False}


def test_what_was_deleted_is_not_lost_and_can_come_back(desk, api, weekend, lose):
    late, afternoon = add(weekend), weekend.add_scenario("Afternoon")
    stale = lose()
    api.call("DELETE", f"{weekend.path}/members/{late['id']}")
    api.call("DELETE", f"/scenarios/{afternoon}")
    offer(weekend, stale)
    assert absent(weekend) == {"Afternoon": True, "Late Larry": True}
    assert "take back" not in desk.follow("Checklist").words
    recovery_page(desk, weekend).press("Take back Afternoon").press(f"Take back {late['number']} Late Larry")
    now = api.get(f"{weekend.path}/setup")
    assert (now["scenarios"], now["people"], now["deleted"]) == (stale["scenarios"], stale["people"], [])


@pytest.mark.parametrize("held", [False, True], ids=["sent", "readmitted"])
def test_a_deleted_scenario_that_a_phone_played_keeps_its_records_and_its_men(desk, api, weekend, held):
    phone, afternoon = SigningPhone(weekend, "marshal", "allied"), weekend.add_scenario("Afternoon")
    record = phone.sign("arrived", "~dutch", label="Dutch visitor", scenario=afternoon, ccp="allied")
    if held:
        api.post(f"{weekend.path}/devices/revoke", {"device": phone.device})
        assert SigningPhone(weekend, "referee").upload(record) == ["revoked"]
    api.call("DELETE", f"/scenarios/{afternoon}")
    if held:
        api.post(f"{weekend.path}/devices/readmit", {"device": phone.device})
    else:
        assert phone.upload(record) == ["accepted"]
    assert "Dutch visitor" in desk.follow("Roll call").words
    assert "Afternoon was deleted, but a phone has played it." in desk.words
    for path in ("exports/log?format=csv", "timeline?who=~dutch", "report"):
        reply = desk.client.get(f"/api/v1{weekend.path}/{path}", headers={"Authorization": f"Bearer {api.token}"})
        assert reply.status_code == 200, path

    desk.follow("See what to take back").press("Leave out Afternoon")
    assert "has played it" not in desk.follow("Roll call").words
    assert "Dutch visitor" in desk.words
    recovery_page(desk, weekend).press("Take back Afternoon")
    assert "at_ccp" in {man["status"] for man in api.get(f"/scenarios/{afternoon}/state")["subjects"]}


def test_a_damaged_row_of_an_offer_spoils_no_other(desk, weekend, lose):
    late = add(weekend)
    setup = lose(late["id"])
    man, scenario = setup["people"][-1], setup["scenarios"][0]
    setup["people"] += [None, 7, {**man, "id": "a", "tag": "nonsense"}, {**man, "id": "b", "role": "king"}]
    setup["scenarios"] += [{**scenario, "id": "c", "starts_at": 10**18}, {**scenario, "id": "d", "settings": {"x": 1}}]
    setup |= {"sides": [{"name": "No id"}], "deleted": [None, "weather:sunny"]}
    offer(weekend, setup)
    assert absent(weekend) == {"Late Larry": False}


def test_another_events_scenario_cannot_be_taken(desk, api, weekend):
    other = Weekend(api)
    offer(weekend, {"scenarios": api.get(f"{other.path}/setup")["scenarios"]})
    assert "another event's scenario" in recovery_page(desk, weekend).press("Take back The crossroads").words
    assert api.get(f"/scenarios/{other.scenario}")["event"] == other.event


def test_an_export_keeps_what_can_be_taken_back(api, weekend):
    api.call("DELETE", f"/scenarios/{weekend.add_scenario('Afternoon')}")
    exported = json.dumps(api.get(f"{weekend.path}/export")).encode()
    api.call("DELETE", weekend.path)
    api.post("/event-imports", file=("event.json", exported))
    assert absent(weekend) == {"Afternoon": True}
