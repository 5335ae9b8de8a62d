"""Clocks that pass from the scenario "morning" into "battle", which starts at 10:00."""

import copy
import random

import pytest

from tests.support.random_battles import CASUALTY_KINDS, RandomBattle
from tests.support.seeds import scaled
from tests.support.stories import SCENARIO, Story, case_file, in_twin_shape, python_state, twin_states
from tests.support.twin import ROOT, ask_twin
from umpire.battle.checkpoint import resume
from umpire.battle.core.actions import stored_action
from umpire.battle.core.setup import Setup
from umpire.battle.features.plan import LOSSES
from umpire.battle.log import EventLog
from umpire.battle.spoken_time import told_difference

MORNING = {"scenario": "morning"}
CARRY = ["10:00", "clocks_carried", None, {"from_scenario": "morning"}]
START = [["10:00", "scenario_ended", None, MORNING], ["10:00", "scenario_started"]]
HALE = ["09:50", "arrived", "Hale", {**MORNING, "ccp": "allied", "told": "10:20"}]


def story(*actions, morning=None, **told):
    made = Story(case_file("battles.json"), {"name": "", "actions": actions, **told})
    [battle] = made.setup["scenarios"]
    numbers = {**battle["numbers"], "dead_minutes": 30, **(morning or {})}
    made.setup["scenarios"].append({**battle, "id": "morning", "starts_at": made.ms("08:00"), "numbers": numbers})
    return made


def at(time, kind, subject=None, **fields):
    return [time, kind, subject, {**MORNING, **fields}]


WEISS_LATE = at("10:05", "arrived", "Weiss", ccp="axis")
CASES = {
    "with no carry, the clocks close": (story(HALE, *START), "Hale", "in_play", None),
    "a new dead time moves nobody": (
        story(HALE, *START, CARRY, settings={"dead_minutes": 5}),
        "Hale",
        "at_ccp",
        "10:20",
    ),
    "a wave is kept": (story(HALE, *START, CARRY, morning={"wave_minutes": 25}), "Hale", "at_ccp", "10:30"),
    "time that is served stays behind": (story(["09:00", *HALE[1:]], *START, CARRY), "Hale", "in_play", None),
    "it can be undone": (story(HALE, *START, CARRY, ["10:01", "undone", None, {"action": 3}]), "Hale", "in_play", None),
    "so can his arrival": (
        story(HALE, *START, CARRY, ["10:01", "undone", None, {"action": 0}]),
        "Hale",
        "in_play",
        None,
    ),
    "a carry beats a clear": (
        story(HALE, *START, ["10:00", "clocks_cleared"], ["10:04", *CARRY[1:]]),
        "Hale",
        "at_ccp",
        "10:20",
    ),
    "a rescan changes nothing": (
        story(HALE, *START, CARRY, ["10:05", "arrived", "Hale", {"ccp": "allied"}]),
        "Hale",
        "at_ccp",
        "10:20",
    ),
    "a phone that has not heard books a man in": (
        story(*START, CARRY, WEISS_LATE, settings={"dead_minutes": 5}),
        "Weiss",
        "at_ccp",
        "10:35",
    ),
    "and sends one out": (
        story(HALE, *START, CARRY, at("10:08", "sent_out", "Hale", override="Called away")),
        "Hale",
        "in_play",
        None,
    ),
    "the first arrival stands": (
        story(*START, CARRY, ["10:02", "arrived", "Weiss", {"ccp": "axis"}], WEISS_LATE, settings={"dead_minutes": 20}),
        "Weiss",
        "at_ccp",
        "10:22",
    ),
    "a prisoner": (story(at("09:58", "captured", "Hale"), *START, CARRY), "Hale", "prisoner", "10:13"),
    "a wreck": (
        story(
            at("09:50", "knocked_out", "Sherman"),
            at("09:51", "wreck_left", "Sherman"),
            *START,
            CARRY,
            morning={"vehicle_dead_minutes": 30},
        ),
        "Sherman",
        "wreck",
        "10:20",
    ),
    "the start ends a freeze": (
        story(HALE, at("09:55", "paused"), *START, CARRY, morning={"pause_policy": "freeze"}),
        "Hale",
        "at_ccp",
        "10:25",
    ),
    "and a pause that revives": (
        story(HALE, at("09:55", "paused"), *START, CARRY, morning={"pause_policy": "revive"}),
        "Hale",
        "in_play",
        None,
    ),
    "a new freeze holds him": (
        story(HALE, *START, CARRY, ["10:01", "paused"], ["10:04", "resumed"], settings={"pause_policy": "freeze"}),
        "Hale",
        "at_ccp",
        "10:23",
    ),
    "a man who went home stays there": (
        story(HALE, ["09:55", "signed_out", "Hale"], *START, CARRY),
        "Hale",
        "off_field",
        None,
    ),
    "two scenarios carry from each other": (
        story(HALE, *START, CARRY, at("10:01", "clocks_carried", from_scenario=SCENARIO)),
        "Hale",
        "at_ccp",
        "10:20",
    ),
}


@pytest.mark.parametrize("name", CASES)
def test_what_is_carried(name):
    told, who, status, due = CASES[name]
    man = python_state(told.setup, told.actions, told.ms("10:10")).subjects[who]
    assert (man.status, man.due_at) == (status, told.ms(due))


def test_a_carried_clock_costs_no_life_and_scores_no_loss():
    plan = {"objectives": [{"id": "men", "name": "Losses", "kind": "loss", "of": "men", "points": -1}]}
    told = story(HALE, *START, CARRY, WEISS_LATE, settings={"lives": 1}, morning={"lives": None}, plan=plan)
    state = python_state(told.setup, told.actions, told.ms("10:25"))
    assert [(man.status, man.deaths) for man in map(state.subjects.get, ("Hale", "Weiss"))] == [
        ("ready", 0),
        ("at_ccp", 0),
    ]
    assert LOSSES.of(state) == []


def test_the_marshal_is_told_only_if_a_freeze_moved_the_time():
    def cause(name):
        told = CASES[name][0]
        difference = told_difference(python_state(told.setup, told.actions, told.ms("10:10")).subjects["Hale"])
        return difference and difference.cause

    assert (cause("a new dead time moves nobody"), cause("the start ends a freeze")) == (None, "carried")


def test_a_phase_of_the_plan_changes_no_clock():
    arrival, phases = ["10:05", "arrived", "Hale", {"ccp": "allied"}], [{"id": "b", "name": "Second", "minute": 10}]
    for time in ("10:09", "10:10", "10:20"):
        phased, plain = (
            python_state(told.setup, told.actions, told.ms(time)).subjects
            for told in (story(arrival, plan={"phases": phases}), story(arrival))
        )
        assert phased == plain
        assert phased["Hale"].status == "at_ccp"


def random_pair(seed):
    """Half-way through, the battle carries from the morning, and one phone in four stays behind."""
    kinds = [*CASUALTY_KINDS, "arrived", "arrived", "knocked_out", "wreck_left", "acknowledged", "signed_out"]
    log, chance = (
        RandomBattle(seed, [*kinds, "scenario_ended", "scenario_started", "linked", "settled"], 66),
        random.Random(seed),
    )
    log.setup["scenarios"].append({**copy.deepcopy(log.setup["scenarios"][0]), "id": "morning"})
    for place, action in enumerate(log.actions):
        if "scenario" in action and (place < 30 or chance.random() < 0.25):
            action["scenario"] = "morning"
    carry = {"id": f"{seed:08}-0000-4000-8000-000000000000", "kind": "clocks_carried", "at": log.actions[30]["at"]}
    log.actions.insert(31, {**carry, "scenario": SCENARIO, "from_scenario": "morning"})
    log.times.append(stored_action(carry).at)
    return log


def test_the_twins_and_their_checkpoints_agree():
    logs = [random_pair(seed) for seed in range(scaled(30))]
    asked = [(log.setup, log.actions, log.times) for log in logs]
    asked += [(told.setup, told.actions, [told.ms("10:10")]) for told, *_ in CASES.values()]
    states = [[python_state(setup, actions, time) for time in times] for setup, actions, times in asked]
    assert twin_states(asked) == [list(map(in_twin_shape, each)) for each in states]
    assert sum(any(man.clock for man in each[-1].subjects.values()) for each in states[: len(logs)]) > len(logs) / 3
    for log in logs[: scaled(5)]:
        setup, actions, earlier = (
            Setup.from_json(log.setup),
            random.Random(0).sample(log.actions, len(log.actions)),
            None,
        )
        for held in range(1, len(actions), 3):
            state, earlier = resume(
                earlier, setup, SCENARIO, EventLog.of(list(map(stored_action, actions[:held]))), log.at, (4,)
            )
            assert in_twin_shape(state) == in_twin_shape(python_state(log.setup, actions[:held], log.at))
    ask_twin(ROOT / "tests/twin/battle/checkpoints.ts", [(log.setup, log.actions) for log in logs[: scaled(5)]])
