import random

import pytest

from tests.support.random_battles import battle_with, own_rules_battle, themed_battle
from tests.support.seeds import scaled, thinned
from tests.support.stories import in_twin_shape, python_state, twin_states
from tests.support.twin import ROOT, ask_twin
from umpire.battle.features import KINDS


@pytest.fixture(scope="module")
def themed():
    """Two in each nine have a club's own rules."""
    return [own_rules_battle(seed) if seed % 9 < 2 else themed_battle(seed) for seed in range(scaled(180))]


@pytest.fixture(scope="module")
def of_each_kind():
    return [battle_with(kind) for kind in KINDS]


def test_the_twins_agree_on_logs_that_use_every_kind(themed, of_each_kind):
    logs = themed + of_each_kind
    for log, answers in zip(logs, twin_states([(log.setup, log.actions, log.times) for log in logs]), strict=True):
        for at, twin in zip(log.times, answers, strict=True):
            assert in_twin_shape(python_state(log.setup, log.actions, at)) == twin, f"seed {log.seed}"
    assert {action["kind"] for log in logs for action in log.actions} == set(KINDS)


def test_the_logs_reach_each_of_a_clubs_own_rules(themed):
    states = [python_state(log.setup, log.actions, log.at) for log in themed if log.seed % 9 < 2]
    assert {"out", "treatments_used"} <= {conflict.code for state in states for conflict in state.conflicts}
    assert "Our club" in {conflict.rule for state in states for conflict in state.conflicts}
    changes = {(change.status, change.cause) for state in states for change in state.changes}
    assert ("walking", None) in changes, "Nobody bled out"


def test_the_order_in_which_records_come_and_how_often_changes_nothing(themed, of_each_kind):
    for log in themed[: scaled(35)] + of_each_kind:
        jumbled = log.actions + log.actions[::3]
        random.Random(1).shuffle(jumbled)
        assert python_state(log.setup, jumbled, log.at) == python_state(log.setup, log.actions, log.at)


def test_a_checkpoint_and_a_preview_give_the_state_of_a_full_replay(themed, of_each_kind):
    logs = themed[: scaled(21)] + thinned(of_each_kind)
    checked = ask_twin(ROOT / "tests/twin/battle/checkpoints.ts", [(log.setup, log.actions) for log in logs])
    assert checked["resumed"] > scaled(100)
    assert checked["previewed"] > scaled(500)
