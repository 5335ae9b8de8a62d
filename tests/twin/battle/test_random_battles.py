import random

import pytest

from tests.support.random_battles import Generated
from tests.support.stories import in_twin_shape, python_state, twin_states
from tests.support.twin import ROOT, ask_twin
from umpire.battle.features import KINDS


@pytest.fixture(scope="module")
def logs():
    return [Generated(seed) for seed in range(140)]


def test_the_twins_agree_on_generated_logs_that_use_every_kind(logs):
    for seed, (log, answers) in enumerate(
        zip(logs, twin_states([(g.setup, g.actions, g.times) for g in logs]), strict=True)
    ):
        for at, twin in zip(log.times, answers, strict=True):
            state = python_state(log.setup, log.actions, at)
            assert in_twin_shape(state) == twin, f"seed {seed}"
    assert {action["kind"] for log in logs for action in log.actions} == set(KINDS)


def test_the_order_in_which_records_come_and_how_often_changes_nothing(logs):
    for log in logs[:35]:
        jumbled = log.actions + log.actions[::3]
        random.Random(1).shuffle(jumbled)
        assert python_state(log.setup, jumbled, log.at) == python_state(log.setup, log.actions, log.at)


def test_a_checkpoint_and_a_preview_give_the_state_of_a_full_replay(logs):
    checked = ask_twin(ROOT / "tests/twin/battle/checkpoints.ts", [(log.setup, log.actions) for log in logs[:21]])
    assert checked["resumed"] > 100
    assert checked["previewed"] > 500
