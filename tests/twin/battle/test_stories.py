"""The case files' stories in both twins.

`expect` rows give a status and a deadline. `shows` rows give any value by its path in the state, or from a subject.
"""

import re

import pytest

from tests.support.stories import action_id, in_twin_shape, python_state, stories_in, twin_states
from umpire.battle.features import OBJECTIONS

STORIES = stories_in("clocks.json") + stories_in("battles.json") + stories_in("lives.json") + stories_in("plans.json")
LONG_AFTER = "72:00"


def moments(story):
    return [row[0] for row in story.told.get("expect", []) + story.told.get("shows", [])] + [LONG_AFTER]


def value_at(state, path):
    value = {**{subject["id"]: subject for subject in state["subjects"]}, **state}
    for step in path.split("."):
        value = value[int(step) if step.isdigit() else step]
    return value


def check(story, states):
    told = story.told
    for at, name, status, due in told.get("expect", []):
        subject = value_at(states[at], name)
        assert (subject["status"], subject["due_at"]) == (status, story.ms(due)), (at, name)
    for at, path, value in told.get("shows", []):
        is_time = isinstance(value, str) and re.fullmatch(r"[\d:]+:\d\d", value)
        assert value_at(states[at], path) == (story.ms(value) if is_time else value), (at, path)
    conflicts, notices = states[LONG_AFTER]["conflicts"], states[LONG_AFTER]["notices"]
    assert [conflict["action"] for conflict in conflicts] == [action_id(n) for n in told.get("conflicts", [])]
    assert "codes" not in told or [conflict["code"] for conflict in conflicts] == told["codes"]
    assert [(n["action"], n["code"]) for n in notices] == [(action_id(n), code) for n, code in told.get("notices", [])]


def python_states(story):
    return {at: in_twin_shape(python_state(story.setup, story.actions[::-1], story.ms(at))) for at in moments(story)}


@pytest.fixture(scope="module")
def phone_states():
    answers = twin_states([(story.setup, story.actions, [story.ms(at) for at in moments(story)]) for story in STORIES])
    return {
        story: dict(zip(moments(story), states, strict=True)) for story, states in zip(STORIES, answers, strict=True)
    }


@pytest.mark.parametrize("story", STORIES, ids=lambda story: story.name)
def test_on_the_server_and_the_phone(story, phone_states):
    states = python_states(story)
    check(story, states)
    assert phone_states[story] == states


def test_some_story_meets_each_objection():
    met = {code for story in STORIES for code in story.told.get("codes", [])}
    met |= {code for story in STORIES for _, code in story.told.get("notices", [])}
    assert met == set(OBJECTIONS)
