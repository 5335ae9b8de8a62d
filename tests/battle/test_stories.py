import pytest

from tests.battle.stories import action_id, python_state, stories_in
from umpire.battle.views import state_json

STORIES = stories_in("clocks.json")


@pytest.mark.parametrize("story", STORIES, ids=lambda story: story.name)
def test_python(story):
    for at, name, status, due in story.told["expect"]:
        subject = python_state(story.setup, story.actions, story.ms(at)).subjects[name]
        assert (subject.status, subject.due_at) == (status, story.ms(due))
    conflicts = state_json(python_state(story.setup, story.actions, story.ms("72:00")))["conflicts"]
    assert [conflict["action"] for conflict in conflicts] == [action_id(n) for n in story.told.get("conflicts", [])]
