"""Scenarios and their state."""

from marshmallow import Schema, fields

from umpire.battle.plan_json import plan_state_json, score_history_json
from umpire.battle.plan_validation import PLAN_FIELDS
from umpire.battle.serialise import state_json
from umpire.fields.inputs import Json, fields_schema
from umpire.fields.times import format_time
from umpire.services import plans, reports, scenarios
from umpire.services.caller import Caller
from umpire.services.limits import BATCH_BYTES
from umpire.services.schemas import Instant, NewScenario, ScenarioChanges
from umpire.store.scenarios import Scenario
from umpire.web.access import Access
from umpire.web.api.routes import Routes
from umpire.web.api.shapes import FLAG, OBJECT, OPTIONAL_TEXT, OPTIONAL_TIME, TEXT, TIME, WHOLE, list_of, object_of

api = Routes("scenarios", "The battles of an event")
_SCENARIO = object_of(
    id=TEXT, event=TEXT, name=TEXT, starts_at=TIME, ends_at=OPTIONAL_TIME, notes=TEXT, settings=OBJECT
)
_SCENARIO["properties"]["house_rules"] = object_of(
    name=TEXT, off=list_of(TEXT), settings=OBJECT, paragraphs=list_of(OBJECT)
)
_STATE = object_of(
    paused=FLAG,
    pause_reason=OPTIONAL_TEXT,
    staff_messages=list_of(object_of(id=TEXT, at=TIME, to=OPTIONAL_TEXT, text=TEXT, seen_by=list_of(TEXT))),
    subjects=list_of(object_of(tag=TEXT, status=TEXT, due_at=OPTIONAL_TIME)),
    conflicts=list_of(object_of(action=TEXT, rule=TEXT, message=TEXT)),
)
_POINTS = {**OBJECT, "additionalProperties": WHOLE}
_ENTRY = object_of(side=TEXT, points=WHOLE, times=WHOLE, first_at=TIME, at=TIME, objective=OPTIONAL_TEXT, action=TEXT)
# These are optional, because only referees and the organiser get them.
_STATE["properties"] |= {
    "score": object_of(sides=_POINTS, objectives=list_of(object_of(id=TEXT, holder=OPTIONAL_TEXT, points=_POINTS))),
    "orders": list_of(object_of(id=TEXT, due_at=TIME, delivered_at=OPTIONAL_TIME)),
    "phase": OPTIONAL_TEXT,
    "next_due": {**object_of(what=TEXT, id=TEXT, at=TIME), "type": ["object", "null"]},
    "score_entries": list_of(_ENTRY),
    "holdings": list_of(object_of(objective=TEXT, side=OPTIONAL_TEXT, at=TIME, action=TEXT)),
}
# These are optional, because they are there only if some side has `lives` or `side_lives`.
_LIVES = {"type": ["integer", "null"]}
_STATE["properties"]["subjects"]["items"]["properties"]["lives_left"] = _LIVES
_STATE["properties"]["side_lives_left"] = {**OBJECT, "additionalProperties": _LIVES}
_PLAN = fields_schema(PLAN_FIELDS)


class StateQuery(Schema):
    at = Instant()
    history = fields.Boolean(load_default=False, metadata={"description": "With `score_entries` and `holdings`."})


@api.add("GET /events/<id:event_id>/scenarios", Access.STAFF, reply=object_of(scenarios=list_of(_SCENARIO)))
def list_event_scenarios(caller: Caller, event_id: str) -> Json:
    """List an event's scenarios, earliest first."""
    return {"scenarios": [_scenario_json(scenario) for scenario in scenarios.read_scenarios(event_id)]}


@api.add("POST /events/<id:event_id>/scenarios", Access.ORGANISER, body=NewScenario, reply=_SCENARIO, status=201)
def create_scenario(caller: Caller, event_id: str, body: Json) -> Json:
    """Make a scenario. `settings` changes numbers of the rulebook `tmhs`, and lies over any `house_rules`."""
    return _scenario_json(scenarios.create_scenario(event_id, body))


@api.add("GET /scenarios/<id:scenario_id>", Access.STAFF, reply=_SCENARIO)
def read_scenario(caller: Caller, scenario_id: str) -> Json:
    """Read a scenario."""
    return _scenario_json(scenarios.read_scenario(scenario_id))


@api.add("PATCH /scenarios/<id:scenario_id>", Access.ORGANISER, body=ScenarioChanges, reply=_SCENARIO)
def correct_scenario(caller: Caller, scenario_id: str, body: Json) -> Json:
    """Correct a scenario for all time. In mid-battle, record the action `scenario_amended` instead."""
    return _scenario_json(scenarios.correct_scenario(scenario_id, body))


@api.add("DELETE /scenarios/<id:scenario_id>", Access.ORGANISER, reply=object_of(id=TEXT))
def delete_scenario(caller: Caller, scenario_id: str) -> Json:
    """Delete a scenario whose only actions, if any, are announcements, approvals and amendments."""
    scenarios.delete_scenario(scenario_id)
    return {"id": scenario_id}


@api.add("GET /scenarios/<id:scenario_id>/state", Access.STAFF, query=StateQuery, reply=_STATE)
def read_state(caller: Caller, scenario_id: str, query: Json) -> Json:
    """Replay the log up to `at`, which is now unless given."""
    setup, state = reports.read_state(caller, scenario_id, query.get("at"))
    shown = state_json(state)
    if caller.sees_confidential:
        shown |= plan_state_json(setup, state) | (score_history_json(setup, state) if query["history"] else {})
    return shown


@api.add("GET /scenarios/<id:scenario_id>/plan", Access.REFEREES, reply=_PLAN)
def read_plan(caller: Caller, scenario_id: str) -> Json:
    """Read a scenario's phases, objectives and orders."""
    return plans.read_plan(scenario_id)


@api.add("PUT /scenarios/<id:scenario_id>/plan", Access.REFEREES, body=_PLAN, reply=_PLAN, max_bytes=BATCH_BYTES)
def replace_plan(caller: Caller, scenario_id: str, body: object) -> Json:
    """Replace a scenario's plan, for all time."""
    return plans.save_plan(scenario_id, body)


def _scenario_json(scenario: Scenario) -> Json:
    return {
        "id": scenario.id,
        "event": scenario.event_id,
        "name": scenario.name,
        "starts_at": format_time(scenario.starts_at),
        "ends_at": None if scenario.ends_at is None else format_time(scenario.ends_at),
        "notes": scenario.notes,
        "settings": scenario.settings,
        **({"house_rules": scenario.house_rules} if scenario.house_rules else {}),
    }
