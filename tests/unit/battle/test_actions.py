import json

import pytest

from tests.support.random_battles import CASUALTY_KINDS, themed_battle
from tests.support.stories import SCENARIO, action_id, python_state, stories_in
from umpire.battle.core.actions import stored_action
from umpire.battle.core.posts import Post
from umpire.battle.core.privacy import public_form
from umpire.battle.features import KINDS, OBJECTIONS
from umpire.battle.permissions import refusal
from umpire.battle.serialise import state_json
from umpire.battle.validation import read_action
from umpire.fields.inputs import InputError
from umpire.fields.times import format_time, parse_time
from umpire.rulebooks.loader import reference

ARRIVAL = {"id": action_id(10), "kind": "arrived", "at": "2026-06-06T10:12:00-05:00", "subject": "T", "ccp": "allied"}
MALFORMED = [
    ({"id": "7"}, "id: must be a UUID"),
    ({"id": None}, "id: is required"),
    ({"kind": "danced"}, 'kind: "danced" is not a kind'),
    ({"kind": []}, "kind: "),
    ({"at": "2026-06-06T10:12:00"}, "at: must be a time with an offset"),
    ({"at": "2026-02-30T10:12:00Z"}, "not in the calendar"),
    ({"at": "0001-01-01T00:00:00+05:00"}, "outside the years"),
    ({"ccp": "moon"}, 'ccp: "moon" is unknown'),
    ({"subject": None}, "subject: is required"),
    ({"subject": "x" * 65}, "at most 64"),
    ({"as": "ghost"}, 'as: "ghost" is unknown'),
    ({"told": "10:42"}, "told: must be a time"),
    ({"override": " "}, "override: must not be empty"),
    ({"medic": "T"}, '"medic" is unknown'),
    ({"kind": "paused", "ccp": None}, '"subject" is unknown'),
]


def read(**changes):
    return read_action({**ARRIVAL, **changes}, ["allied", "axis"])


@pytest.mark.parametrize(("change", "problem"), MALFORMED)
def test_a_malformed_action_is_refused_with_its_cause(change, problem):
    with pytest.raises(InputError, match=problem):
        read(**change)


def test_two_spellings_of_one_action_are_the_same_action():
    one = read(told="2026-06-06T10:42:00-05:00", override=None)
    assert one == read(id=ARRIVAL["id"].upper(), at="2026-06-06T15:12:00.000Z", told="2026-06-06T15:42:00Z")
    assert one == stored_action(one.as_json())
    assert one != read(told="2026-06-06T10:43:00-05:00")


def test_actions_microseconds_apart_keep_their_times_and_their_order():
    story = stories_in("clocks.json")[0]
    hit = {
        "id": action_id(2),
        "kind": "hit",
        "at": "2026-06-06T15:00:00.00002Z",
        "scenario": SCENARIO,
        "subject": "#07x",
    }
    walked = {**hit, "id": action_id(1), "kind": "walked", "at": "2026-06-06T15:00:00.0001Z"}
    assert read_action(hit, []).as_json() == hit
    assert python_state(story.setup, [walked, hit], story.ms("10:01")).subjects["#07x"].status == "walking"


def test_a_deadline_past_the_last_year_can_still_be_written():
    assert format_time(parse_time("9999-12-31T23:59:59Z") + 3_600_000) == "9999-12-31T23:59:59Z"


def test_a_post_records_its_own_job_and_no_more():
    marshal = Post("marshal", "allied")
    assert refusal(marshal, read()) is None
    assert "own CCP" in refusal(marshal, read(ccp="axis"))
    assert "override" in refusal(marshal, read(override="he asked nicely"))
    assert "may not record arrived" in refusal(Post("gate"), read())
    assert refusal(Post("referee"), read(ccp="axis", override="lent")) is None


def test_a_public_form_keeps_the_secret_and_has_the_same_effect():
    for log in (themed_battle(seed) for seed in (5, 12, 19)):
        public = [public_form(action) or action for action in log.actions]
        assert public != log.actions
        assert not any(word in json.dumps(public) for word in ("partisan", "incident"))
        seen, true = (state_json(python_state(log.setup, actions, log.at)) for actions in (public, log.actions))
        assert seen == true


def test_a_tag_named_only_as_a_medic_is_not_listed():
    story = next(story for story in stories_in("clocks.json") if "without a tag" in story.name)
    shown = state_json(python_state(story.setup, story.actions, story.ms("10:01")))["subjects"]
    assert [subject["tag"] for subject in shown] == [person["tag"] for person in story.setup["people"]]
    assert (shown[0]["status"], shown[0]["due_at"]) == ("treating", "2026-06-06T15:05:00Z")


def test_the_timeline_dates_a_deadline_when_it_fell_due():
    story = next(story for story in stories_in("clocks.json") if "second death" in story.name)
    changes = python_state(story.setup, story.actions, story.ms("11:00")).changes
    assert [(change.status, change.at, change.cause) for change in changes] == [
        ("at_ccp", story.ms("10:12"), action_id(0)),
        ("ready", story.ms("10:42"), None),
        ("in_play", story.ms("10:43"), action_id(1)),
        ("at_ccp", story.ms("10:58"), action_id(2)),
    ]


def test_another_scenarios_actions_change_nothing():
    story = stories_in("clocks.json")[0]
    elsewhere = [{**action, "scenario": f"not {SCENARIO}"} for action in story.actions]
    assert python_state(story.setup, elsewhere, story.ms("10:20")).changes == []
    assert all(KINDS[kind].scope == "scenario" for kind in CASUALTY_KINDS)


def test_every_objection_cites_a_paragraph_of_the_reference():
    assert {each.rule for each in OBJECTIONS.values()} <= {entry["rule"] for entry in reference("tmhs")["entries"]}
