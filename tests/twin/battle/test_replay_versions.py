from dataclasses import replace

import pytest

from tests.support.seeds import thinned
from tests.support.stories import in_twin_shape, python_state, twin_states
from tests.twin.battle.frozen_replays import frozen, outcome
from umpire.battle.core import replay_versions
from umpire.battle.core.replay_versions import REPLAY_VERSIONS
from umpire.battle.descriptions import describe_objections
from umpire.fields.times import MINUTE


def holds(now, then):
    """A later release may add to the state, but changes nothing that was there."""
    if isinstance(then, dict):
        return isinstance(now, dict) and all(key in now and holds(now[key], then[key]) for key in then)
    if isinstance(then, list):
        return isinstance(now, list) and len(now) == len(then) and all(map(holds, now, then))
    return now == then


def replays_as_it_did(battle):
    return all(holds(outcome(battle["setup"], battle["actions"], at), then) for at, then in battle["outcomes"])


@pytest.fixture(scope="module", params=REPLAY_VERSIONS, ids=lambda version: f"version {version.number}")
def battles(request):
    return thinned(frozen(request.param))


def test_an_old_battle_replays_as_it_did(battles):
    assert [place for place, battle in enumerate(battles) if not replays_as_it_did(battle)] == []


def test_an_old_battle_replays_the_same_on_the_phone(battles):
    asked = [
        ({**b["setup"], "objections": describe_objections()}, b["actions"], [b["outcomes"][1][0]]) for b in battles
    ]
    assert twin_states(asked) == [[in_twin_shape(python_state(setup, log, at))] for setup, log, [at] in asked]


@pytest.mark.parametrize("limit", ["stale_after", "rescan_within", "same_engagement"])
def test_a_new_version_leaves_old_battles_alone_where_an_edit_would_not(limit, monkeypatch):
    first = REPLAY_VERSIONS[0]
    changed, battles = replace(first, **{limit: getattr(first, limit) - MINUTE}), frozen(first)
    monkeypatch.setattr(replay_versions, "REPLAY_VERSIONS", (changed,))
    affected = next(battle for battle in battles if not replays_as_it_did(battle))
    monkeypatch.setattr(replay_versions, "REPLAY_VERSIONS", (first, replace(changed, number=2)))
    assert replays_as_it_did(affected)
    del affected["setup"]["scenarios"][0]["numbers"]["replay_version"]
    assert replays_as_it_did(affected), "Release 1.0 stored no version"


def test_a_new_scenario_is_marked_with_the_latest_version(weekend):
    [scenario] = weekend.api.get(f"{weekend.path}/setup")["scenarios"]
    assert scenario["numbers"]["replay_version"] == REPLAY_VERSIONS[-1].number
