"""Reads what a replay needs: an event's setup and its log."""

import json
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import islice

from sqlalchemy import Connection

from umpire.battle.actions import Action, stored_action
from umpire.battle.kinds import describe_kinds
from umpire.battle.objections import describe_objections
from umpire.battle.rights import post_of
from umpire.battle.setup import Setup
from umpire.rulebooks.loader import LIVE_BOOK
from umpire.rules.inputs import Json
from umpire.store.database import snapshot
from umpire.store.devices import Device, list_devices
from umpire.store.log import read_bodies
from umpire.store.members import list_members
from umpire.store.scenarios import Scenario, list_scenarios
from umpire.web.jobs.events import get_event
from umpire.web.jobs.rulings import describe_rulebook
from umpire.web.jobs.scenarios import rulebook_of

_LISTS = {"person": "people", "vehicle": "vehicles", "spare": "spares"}
_REPEATED = ("kind", "scenario", "subject", "device", "ccp")


@dataclass(frozen=True)
class Battles:
    setup: Setup
    actions: list[Action]
    """In the order stored."""


def read_battles(event_id: str, *, confidential: bool) -> Battles:
    with snapshot() as connection:
        setup = Setup.from_json(setup_json(connection, event_id, confidential=confidential))
        bodies = read_bodies(connection, event_id, confidential=confidential)
        return Battles(setup, list(_parsed(bodies)))


def _parsed(bodies: Iterator[str]) -> Iterator[Action]:
    """A log repeats a few names, tags and kinds throughout. Holding each once saves a third of its memory."""
    shared: dict[str, str] = {}
    # One parse shares the field names between all its actions.
    while batch := list(islice(bodies, 200)):
        for body in json.loads(f"[{','.join(batch)}]"):
            for name in _REPEATED:
                if text := body.get(name):
                    body[name] = shared.setdefault(text, text)
            yield stored_action(body)


def setup_json(connection: Connection, event_id: str, *, confidential: bool) -> Json:
    """Where the replay starts, in the form that phones keep."""
    event = get_event(connection, event_id)
    return {
        "revision": event.revision,
        "event": {
            "id": event.id,
            "name": event.name,
            "timezone": event.timezone,
            "tag_prefix": event.tag_prefix,
            "practice": False,
            "demo": event.demo,
            "emergency": event.emergency,
        },
        "sides": event.sides,
        "ccps": event.ccps,
        **roster_lists(list_members(connection, event_id), confidential=confidential),
        "scenarios": [_scenario_json(scenario) for scenario in list_scenarios(connection, event_id)],
        "devices": [device_json(device) for device in list_devices(connection, event_id)],
        "kinds": describe_kinds(),
        "objections": describe_objections(),
        "rulebook": describe_rulebook(LIVE_BOOK),
    }


def roster_lists(members: list[Json], *, confidential: bool) -> dict[str, list[Json]]:
    """The people, vehicles and spares. Without `confidential`, a partisan passes for a civilian."""
    lists: dict[str, list[Json]] = {name: [] for name in _LISTS.values()}
    for member in members:
        shown = {name: value for name, value in member.items() if name != "kind"}
        if shown.get("role") == "partisan" and not confidential:
            shown["role"] = "civilian"
        lists[_LISTS[member["kind"]]].append(shown)
    return lists


def device_json(device: Device) -> Json:
    post = post_of(device.id)
    return {"id": device.id, "name": device.name, "role": post.role, "ccp": post.ccp, "revoked": device.revoked}


def _scenario_json(scenario: Scenario) -> Json:
    return {
        "id": scenario.id,
        "name": scenario.name,
        "starts_at": scenario.starts_at,
        "ends_at": scenario.ends_at,
        "notes": scenario.notes,
        "settings": scenario.settings,
        "numbers": dict(rulebook_of(scenario).numbers),
    }
