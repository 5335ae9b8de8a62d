"""The plan through the API: what it takes, where it goes, and who never sees it."""

import json

import pytest

from tests.service import Weekend, action
from tests.support.signing_phone import SigningPhone
from umpire.store.database import writing

SECRET = "zebrafish"
BRIDGE = {"id": f"{SECRET}-bridge", "name": f"{SECRET} bridge", "kind": "hold", "points": 2, "every_minutes": 10}
RAID = {"id": f"{SECRET}-raid", "name": f"{SECRET} raid", "kind": "deed", "points": 7, "sides": ["axis"]}
DROP = {"id": f"{SECRET}-drop", "minute": 240, "to": ["allied"], "title": f"{SECRET} drop", "text": SECRET}
PLAN = {"phases": [{"id": SECRET, "name": SECRET, "minute": 0}], "objectives": [BRIDGE, RAID], "orders": [DROP]}
PLAY = [
    {"kind": "objective_taken", "objective": BRIDGE["id"], "side": "allied"},
    {"kind": "objective_achieved", "objective": RAID["id"], "side": "axis"},
    {"kind": "objective_achieved", "objective": RAID["id"], "side": "axis", "override": SECRET},
    {"kind": "points_awarded", "side": "allied", "points": -3, "reason": SECRET},
    {"kind": "order_delivered", "order": DROP["id"]},
]
START = "2026-06-06T15:00:00Z"


def plan_path(scenario):
    return f"/scenarios/{scenario}/plan"


@pytest.fixture
def planned(api):
    weekend = Weekend(api, starts_at=START)
    assert api.call("PUT", plan_path(weekend.scenario), PLAN) == PLAN
    return weekend


def play(weekend):
    actions = [{**action(each["kind"]), **each, "at": f"2026-06-06T15:0{n}:00Z"} for n, each in enumerate(PLAY)]
    assert {result["status"] for result in weekend.record(*actions)} == {"accepted"}
    return actions


def test_the_state_gives_the_score_the_orders_and_each_points_cause(planned):
    actions = play(planned)
    state = planned.api.get(f"/scenarios/{planned.scenario}/state?at=2026-06-06T15:25:00Z&history=true")
    assert state["score"] == {
        "sides": {"allied": 1, "axis": 7},
        "objectives": [
            {"id": BRIDGE["id"], "holder": "allied", "points": {"allied": 4, "axis": 0}},
            {"id": RAID["id"], "holder": None, "points": {"allied": 0, "axis": 7}},
        ],
    }
    assert state["orders"] == [{"id": DROP["id"], "due_at": "2026-06-06T19:00:00Z", "delivered_at": actions[4]["at"]}]
    assert (state["phase"], state["next_due"]) == (SECRET, None)
    assert [conflict["action"] for conflict in state["conflicts"]] == [actions[2]["id"]]
    assert [(each["action"], each["points"], each["times"], each["at"][11:16]) for each in state["score_entries"]] == [
        (actions[1]["id"], 7, 1, "15:01"),
        (actions[3]["id"], -3, 1, "15:03"),
        (actions[0]["id"], 4, 2, "15:20"),
    ]
    assert state["holdings"] == [{"objective": BRIDGE["id"], "side": "allied", "at": START, "action": actions[0]["id"]}]
    planned.api.call("PUT", plan_path(planned.scenario), {"objectives": [{**BRIDGE, "points": 5}]})
    assert planned.state("2026-06-06T15:25:00Z")["score"]["sides"] == {"allied": 7, "axis": 0}, "It holds for all time"


@pytest.mark.stateless
def test_a_wrong_plan_is_refused_by_its_field_and_changes_nothing(planned):
    check = {"id": "hill", "name": "Hill", "kind": "check", "points": 1}
    wrong_objectives = {
        "objectives.0": {**BRIDGE, "worth": 1},
        "objectives.0.kind": {**BRIDGE, "kind": "guard"},
        "objectives.0.points": {**BRIDGE, "points": 1.5},
        "objectives.0.every_minutes": {**BRIDGE, "every_minutes": None},
        "objectives.0.times": {**BRIDGE, "times": 2},
        "objectives.0.of": {**check, "kind": "loss"},
        "objectives.0.sides": {**RAID, "sides": []},
        "objectives.0.sides.1": {**RAID, "sides": ["axis", "martian"]},
        "objectives.0.until_minute": {**RAID, "from_minute": 10, "until_minute": 9},
        "objectives.0.at_minutes.1": {**check, "at_minutes": [5, 5]},
    }
    wrong = {field: {"objectives": [row]} for field, row in wrong_objectives.items()} | {
        "objectives.1.id": {"objectives": [BRIDGE, BRIDGE]},
        "orders.0.to.0": {"orders": [{**DROP, "to": ["martian"]}]},
        "orders.0.minute": {"orders": [{**DROP, "minute": -1}]},
        "orders": {"orders": [{**DROP, "id": str(n)} for n in range(201)]},
        "phases.0": {"phases": ["dawn"]},
        "orders.0": {"orders": [{**DROP, "txet": None}]},
        "": {"objective": None},
    }
    for field, plan in wrong.items():
        status, reply = planned.api.send("PUT", plan_path(planned.scenario), plan)
        assert (status, reply.get("field", "")) == (422, field), reply
    assert planned.api.get(plan_path(planned.scenario)) == PLAN


def test_it_is_copied_and_exported_with_its_scenario(api, planned):
    body = {"name": "Again", "starts_at": START, "copy_of": planned.scenario}
    assert api.get(plan_path(api.post(f"{planned.path}/scenarios", body)["id"])) == PLAN
    event = api.post("/events", {"name": "Next year", "timezone": "UTC", "copy_of": planned.event})["id"]
    assert [api.get(plan_path(each["id"])) for each in api.get(f"/events/{event}/scenarios")["scenarios"]] == [PLAN] * 2
    api.call("PATCH", f"/scenarios/{planned.scenario}", {"name": "Renamed"})
    export = json.dumps(api.get(f"{planned.path}/export")).encode()
    api.call("DELETE", planned.path)
    api.post("/event-imports", file=("event.json", export))
    assert api.get(plan_path(planned.scenario)) == PLAN


@pytest.mark.stateless
def test_a_side_that_a_plan_names_cannot_go_and_comes_back_with_it(api, weekend):
    two = api.get(weekend.path)["sides"]
    api.call("PATCH", weekend.path, {"sides": [*two, {"id": "maquis", "name": "Maquis"}]})
    plan = {"orders": [{**DROP, "to": ["maquis"]}]}
    api.call("PUT", plan_path(weekend.scenario), plan)
    status, reply = api.send("PATCH", weekend.path, {"sides": two})
    assert (status, "a plan" in reply["message"]) == (422, True)
    api.call("DELETE", f"/scenarios/{weekend.scenario}")
    api.call("PATCH", weekend.path, {"sides": two})
    api.post(f"{weekend.path}/absent/take-back", {"keys": [f"scenario:{weekend.scenario}"]})
    assert api.get(plan_path(weekend.scenario)) == plan
    assert list(weekend.state()["score"]["sides"]) == ["allied", "axis", "maquis"]


@pytest.mark.stateless
def test_no_reply_gives_another_role_the_plan_or_the_score(app, client, planned):
    play(planned)
    rules = (rule.rule for rule in app.url_map.iter_rules() if "GET" in rule.methods and "_id>" in rule.rule)
    paths = [r.replace("<id:event_id>", planned.event).replace("<id:scenario_id>", planned.scenario) for r in rules]

    def paths_that_tell(role):
        headers = {"Authorization": f"Bearer {planned.join(role, 'allied' if role == 'marshal' else None)['token']}"}
        replies = {path: client.get(f"{path}?plans=yes&columns=yes&history=yes", headers=headers) for path in paths}
        words = (SECRET.encode(), b'"score"', b'"holder"')
        return {path.rpartition("/")[2] for path, reply in replies.items() if any(w in reply.data for w in words)}

    assert {"plan", "state", "actions", "records", "setup"} <= paths_that_tell("referee")
    assert [paths_that_tell(role) for role in ("marshal", "medic", "gate")] == [set()] * 3
    assert SECRET not in json.dumps(planned.api.get(f"/scenarios/{planned.scenario}/board")), "It is put on a wall"


@pytest.mark.stateless
def test_a_referees_old_app_gets_nothing_that_it_could_pass_on_until_it_is_updated(client, planned):
    play(planned)
    headers = {"Authorization": f"Bearer {planned.join('referee')['token']}", "User-Agent": "Mozilla/5.0 (Android)"}

    def get(path):
        return client.get(f"/api/v1{planned.path}{path}", headers=headers).json

    setup, page = get("/setup"), get("/records")
    assert SECRET not in json.dumps([setup, page])
    assert (setup["plans_outdated"], len(page["records"])) == (True, len(PLAY))
    assert get(f"/records?after={page['cursor']}")["records"] == []
    updated = get(f"/records?plans=yes&after={page['cursor']}")
    assert [SECRET in record["body"] for record in updated["records"]] == [True] * len(PLAY)


@pytest.mark.stateless
def test_a_referees_phone_gives_back_a_plan_that_a_restore_lost(app, api, planned):
    referee, marshal = SigningPhone(planned, "referee"), SigningPhone(planned, "marshal", "allied")
    later = planned.add_scenario("Afternoon")
    api.call("PUT", plan_path(later), PLAN)
    setup = referee.api.get(f"{planned.path}/setup?plans=yes")
    with app.app_context(), writing() as connection:
        connection.exec_driver_sql("UPDATE scenarios SET plan = NULL WHERE id = ?", (planned.scenario,))
        connection.exec_driver_sql("DELETE FROM scenarios WHERE id = ?", (later,))

    def offered_by(phone):
        phone.api.post(f"{planned.path}/absent", setup)
        return {part["name"] for part in api.get(f"{planned.path}/absent")["parts"]}

    assert offered_by(marshal) == {"Afternoon"}
    assert offered_by(referee) == {"Afternoon", "The plan of Afternoon", "The plan of The crossroads"}
    api.post(f"{planned.path}/absent/take-back", {"keys": [f"scenario:{later}", f"plan:{planned.scenario}"]})
    assert [api.get(plan_path(each)) for each in (later, planned.scenario)] == [PLAN, PLAN]
    api.call("PUT", plan_path(later), {})
    assert offered_by(referee) == set(), "A plan that was cleared is not lost"
