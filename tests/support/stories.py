"""Reads the case files' stories into a setup and a log, and replays them in either twin."""

import json
from dataclasses import fields
from datetime import datetime, timedelta
from functools import cache

from tests.support.twin import CASES, ROOT, ask_twin
from umpire.battle.core.actions import stored_action
from umpire.battle.core.setup import Setup
from umpire.battle.core.state import State
from umpire.battle.descriptions import describe_objections
from umpire.battle.features import KINDS
from umpire.battle.features.medics import medic_allowance
from umpire.battle.plan_validation import check_plan
from umpire.battle.replay import state_at
from umpire.battle.spoken_time import told_difference
from umpire.battle.validation import read_action
from umpire.fields.action_inputs import ActionId, Moment
from umpire.fields.times import parse_time
from umpire.rulebooks.loader import book_numbers, describe_settings, read_settings

SCENARIO = "battle"
CCPS = [
    {"id": "allied", "side": "allied", "name": "Allied CCP", "location": "by the barn"},
    {"id": "axis", "side": "axis", "name": "Axis CCP", "location": ""},
    {"id": "orchard", "side": "allied", "name": "Orchard CCP", "location": ""},
]
POSTS = {
    "referee": "referee..A",
    "second_referee": "referee..B",
    "marshal": "marshal.allied.A",
    "second_marshal": "marshal.allied.B",
    "axis_marshal": "marshal.axis.A",
    "medic": "medic..A",
    "gate": "gate..A",
}


@cache
def case_file(name):
    return json.loads((CASES / name).read_text())


def action_id(place):
    return f"00000000-0000-7000-8000-{place:012x}"


def setup_json(book, starts_at, settings):
    """Everyone's tag is his name, and his number is his place on the roster."""
    members = [*book["roster"], *book.get("vehicles", [])]
    tagged = [
        {"id": member["name"], "tag": member["name"], "number": f"{place:03}", "unit": "", **member}
        for place, member in enumerate(members, 1)
    ]
    numbers = {**book_numbers(starts_at, book["timezone"]), **read_settings("tmhs", settings)}
    return {
        "revision": 1,
        "event": {"id": "event", "timezone": book["timezone"]},
        "sides": [{"id": "allied", "name": "Allied"}, {"id": "axis", "name": "Axis"}],
        "ccps": CCPS,
        "people": [{"airborne": False, **member} for member in tagged if "role" in member],
        "vehicles": [
            {"model": None, "capture_consent": False, "projectile_consent": False, **member}
            for member in tagged
            if "category" in member
        ],
        "spares": [{"tag": tag, "number": number} for tag, number in book.get("spares", {}).items()],
        "scenarios": [
            {"id": SCENARIO, "name": "Battle", "starts_at": starts_at, "ends_at": None, "numbers": numbers},
        ],
        "rulebook": {
            "settings": [{"name": each["name"], "value": each["value"]} for each in describe_settings("tmhs")]
        },
        "objections": describe_objections(),
    }


class Story:
    def __init__(self, book, story):
        self.name, self.told = story["name"], story
        self._midnight = datetime.fromisoformat(f"{story.get('day', book['day'])}T00:00{book['offset']}")
        self.setup = setup_json(book, self.ms("10:00"), story.get("settings", {}))
        if "plan" in story:
            self.setup["plans"] = {SCENARIO: check_plan(story["plan"], ["allied", "axis"])}
        self.actions = [self._action(place, *row) for place, row in enumerate(story["actions"])]

    def time(self, clock):
        hours, minutes, seconds = (*map(int, clock.split(":")), 0)[:3]
        return (self._midnight + timedelta(hours=hours, minutes=minutes, seconds=seconds)).isoformat()

    def ms(self, clock):
        return None if clock is None else parse_time(self.time(clock))

    def _action(self, place, at, kind, subject=None, given=None):
        action = {"id": action_id(place), "kind": kind, "at": self.time(at), "subject": subject}
        if KINDS[kind].scope == "scenario":
            action["scenario"] = SCENARIO
        for name, value in (given or {}).items():
            if name == "phone":
                action["device"] = POSTS[value]
            else:
                action[name] = self._value(name, KINDS[kind].all_fields[name].input, value)
        checked = read_action(action, [ccp["id"] for ccp in CCPS])
        return json.loads(json.dumps(checked.as_json()))

    def _value(self, name, declared, value):
        """A story gives a time by the clock, and names an action by its place in the story."""
        if isinstance(declared, Moment):
            return self.time(value)
        if isinstance(value, int) and (isinstance(declared, ActionId) or name == "version"):
            return action_id(value)
        return value


def stories_in(name):
    book = case_file(name)
    return [Story(book, story) for story in book["stories"]]


def python_state(setup, actions, at):
    return state_at(Setup.from_json(setup), SCENARIO, map(stored_action, actions), at)


def twin_states(questions):
    """For each (setup, actions, times), the twin's state at each time."""
    return ask_twin(ROOT / "tests/twin/battle/states.ts", questions)


def in_twin_shape(state):
    """A Python state as `twin_states` gives the twin's."""
    return json.loads(twin_json(state))


def twin_json(state):
    shape = {name: getattr(state, name) for name in State.__slots__ if name not in ("aliases", "changes", "slices")}
    shape |= {name: list(each.values()) if isinstance(each, dict) else each for name, each in state.slices.items()}
    shape["subjects"] = [{**_as_dict(each), "told": told_difference(each)} for each in state.subjects.values()]
    shape |= {"paused": state.paused, "version": state.version, "medics": medic_allowance(state, "allied")}
    return json.dumps(shape, default=_as_dict)


def _as_dict(instance):
    """One level only. `dataclasses.asdict` copies every value, which took most of the tests' time."""
    return {field.name: getattr(instance, field.name) for field in fields(instance)}
