"""Scenarios and their state."""

from marshmallow import Schema

from umpire.battle.serialise import state_json
from umpire.fields.inputs import Json
from umpire.fields.times import format_time
from umpire.services import reports, scenarios
from umpire.services.caller import Caller
from umpire.services.schemas import Instant, NewScenario, ScenarioChanges
from umpire.store.scenarios import Scenario
from umpire.web.access import Access
from umpire.web.api.routes import Routes
from umpire.web.api.shapes import FLAG, OBJECT, OPTIONAL_TIME, TEXT, TIME, list_of, object_of

api = Routes("scenarios", "The battles of an event")
_SCENARIO = object_of(
    id=TEXT, event=TEXT, name=TEXT, starts_at=TIME, ends_at=OPTIONAL_TIME, notes=TEXT, settings=OBJECT
)
_STATE = object_of(
    paused=FLAG,
    subjects=list_of(object_of(tag=TEXT, status=TEXT, due_at=OPTIONAL_TIME)),
    conflicts=list_of(object_of(action=TEXT, rule=TEXT, message=TEXT)),
)


class StateQuery(Schema):
    at = Instant()


@api.add("GET /events/<id:event_id>/scenarios", Access.STAFF, reply=object_of(scenarios=list_of(_SCENARIO)))
def list_event_scenarios(caller: Caller, event_id: str) -> Json:
    """List an event's scenarios, earliest first."""
    return {"scenarios": [_scenario_json(scenario) for scenario in scenarios.read_scenarios(event_id)]}


@api.add("POST /events/<id:event_id>/scenarios", Access.ORGANISER, body=NewScenario, reply=_SCENARIO, status=201)
def create_scenario(caller: Caller, event_id: str, body: Json) -> Json:
    """Make a scenario. `settings` changes numbers of the rulebook `tmhs`."""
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
    return state_json(reports.read_state(caller, scenario_id, query.get("at")))


def _scenario_json(scenario: Scenario) -> Json:
    return {
        "id": scenario.id,
        "event": scenario.event_id,
        "name": scenario.name,
        "starts_at": format_time(scenario.starts_at),
        "ends_at": None if scenario.ends_at is None else format_time(scenario.ends_at),
        "notes": scenario.notes,
        "settings": scenario.settings,
    }
