from tests.support.random_battles import Generated
from tests.support.twin import ROOT, ask_twin
from umpire.battle.core.actions import stored_action
from umpire.battle.core.setup import Setup
from umpire.reports.action_text import describe_action
from umpire.reports.event_snapshot import EventSnapshot
from umpire.rulebooks.loader import LIVE_BOOK, describe_settings


def test_a_null_in_an_amendment_is_worded_only_if_it_empties_a_setting():
    log, settings = Generated(0), describe_settings(LIVE_BOOK)
    emptied = next(each for each in settings if each["value"] is None)
    expected = {
        "Scenario amended": {"dead_minutes": None},
        f"Scenario amended. {emptied['label']}: none": {"dead_minutes": None, emptied["name"]: None},
    }
    stamps = {name: log.actions[0][name] for name in ("id", "at")}
    actions = [{**stamps, "kind": "scenario_amended", "settings": changes} for changes in expected.values()]
    event = EventSnapshot(Setup.from_json(log.setup), [], [], 0)
    question = ({**log.setup, "rulebook": {"settings": settings}}, actions)

    assert [describe_action(event, stored_action(action)) for action in actions] == list(expected)
    assert ask_twin(ROOT / "tests/twin/battle/action-text.ts", [question]) == [list(expected)]
