import re
from typing import get_args

from tests.support.random_battles import battle_with, themed_battle
from tests.support.seeds import scaled
from tests.support.twin import ROOT, ask_twin
from umpire.battle.core.action_fields import TAG
from umpire.battle.core.actions import stored_action
from umpire.battle.core.setup import Setup
from umpire.battle.core.subjects import STATUS_WORDS, Status
from umpire.battle.features import KINDS
from umpire.battle.log import EventLog
from umpire.reports.action_text import describe_action
from umpire.reports.event_snapshot import EventSnapshot
from umpire.rulebooks.loader import LIVE_BOOK, describe_settings


def test_every_status_has_words():
    assert set(STATUS_WORDS) == set(get_args(Status))


def test_a_phrase_names_only_fields_that_its_kind_has():
    for kind in KINDS.values():
        assert set(re.findall(r"\{(\w+)", " ".join([*kind.words, *kind.bystanders.values()]))) <= set(kind.own_fields)


def test_the_phone_and_the_desk_word_every_kind_of_action_alike():
    logs = [*map(themed_battle, range(scaled(42))), *map(battle_with, KINDS)]
    for log in logs:
        # With no replay behind it, the phone can name only those on the roster.
        known = {None, *(man["tag"] for man in log.setup["people"])}
        for action in log.actions:
            for name, field in KINDS[action["kind"]].own_fields.items():
                if field.input == TAG and name != "subject" and action.get(name) not in known:
                    action[name] = "Doc"
    rulebook = {"settings": describe_settings(LIVE_BOOK)}
    questions = [({**log.setup, "rulebook": rulebook}, log.actions) for log in logs]
    for log, lines in zip(logs, ask_twin(ROOT / "tests/twin/battle/action-text.ts", questions), strict=True):
        event = EventSnapshot(Setup.from_json(log.setup), EventLog(), [], 0)
        for action, line in zip(log.actions, lines, strict=True):
            desks_own = f": {action['note']}" if action["kind"] == "incident" else ""
            desks_own += f" (a referee's override: {action['override']})" if "override" in action else ""
            assert describe_action(event, stored_action(action)) == line + desks_own
    assert {action["kind"] for log in logs for action in log.actions} == set(KINDS)


def test_a_null_in_an_amendment_is_worded_only_if_it_empties_a_setting():
    log, settings = battle_with("scenario_amended"), describe_settings(LIVE_BOOK)
    emptied = next(each for each in settings if each["value"] is None)
    expected = {
        "Scenario amended": {"dead_minutes": None},
        f"Scenario amended. {emptied['label']}: none": {"dead_minutes": None, emptied["name"]: None},
    }
    stamps = {name: log.actions[0][name] for name in ("id", "at")}
    actions = [{**stamps, "kind": "scenario_amended", "settings": changes} for changes in expected.values()]
    event = EventSnapshot(Setup.from_json(log.setup), EventLog(), [], 0)
    question = ({**log.setup, "rulebook": {"settings": settings}}, actions)

    assert [describe_action(event, stored_action(action)) for action in actions] == list(expected)
    assert ask_twin(ROOT / "tests/twin/battle/action-text.ts", [question]) == [list(expected)]
