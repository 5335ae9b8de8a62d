"""A scenario's rules as the desk edits them. Before play a change is a correction; after it, an amendment."""

import uuid
from dataclasses import dataclass, replace
from functools import cached_property

from flask import g, request

from umpire.battle.actions import Action
from umpire.battle.times import format_time
from umpire.rules.inputs import InputError, Json
from umpire.store.database import reading, snapshot
from umpire.store.devices import list_devices
from umpire.store.log import has_actions
from umpire.store.scenarios import Scenario, list_scenarios
from umpire.web import clock
from umpire.web.jobs.intake import record_actions
from umpire.web.jobs.scenarios import correct_scenario, get_scenario, rulebook_of
from umpire.web.jobs.standing import read_standing


@dataclass(frozen=True)
class ScenarioRules:
    scenario: Scenario
    amendments: list[Action]
    under_way: bool

    @property
    def amending(self) -> bool:
        return self.under_way and "from_start" not in request.args

    @property
    def version(self) -> int:
        return len(self.amendments) + 1

    @cached_property
    def numbers(self) -> Json:
        numbers = dict(rulebook_of(self.scenario).numbers)
        for amendment in self.amendments if self.amending else ():
            numbers.update(amendment.fields["settings"])
        return numbers

    def change(self, wanted: Json) -> str:
        """Saves what differs, and says what was done."""
        if request.form.get("version", self.version, type=int) != self.version:
            raise InputError("", "Someone has amended the rules since you opened this page. Check them, and try again.")
        changes = {name: value for name, value in wanted.items() if value != self.numbers.get(name)}
        if not changes:
            return "Nothing was changed."
        if self.amending:
            self._amend(changes)
            return f"Recorded as version {self.version + 1}. It applies at each CCP once its phone has it."
        corrected = replace(self.scenario, settings={**self.scenario.settings, **changes})
        correct_scenario(self.scenario.id, {"settings": departures(corrected)})
        return "Saved."

    def _amend(self, changes: Json) -> None:
        note = request.form.get("note", "").strip() or None
        action = {"id": str(uuid.uuid4()), "kind": "scenario_amended", "settings": changes, "note": note}
        [result] = record_actions(g.caller, [{**action, "at": format_time(clock.now())}], self.scenario.id)
        if result["status"] != "accepted":
            raise InputError("", result["message"])


def departures(scenario: Scenario) -> Json:
    """The settings that differ from the book."""
    return {name: value for name, value in scenario.settings.items() if value != scenario.book.get(name)}


def read_scenarios(event_id: str) -> list[Scenario]:
    with reading() as connection:
        return list_scenarios(connection, event_id)


def read_rules(scenario_id: str) -> ScenarioRules:
    with snapshot() as connection:
        scenario = get_scenario(connection, scenario_id)
        # A phone out of signal may hold records of it that the server has not seen.
        may_be_played = scenario.starts_at <= clock.now() and bool(list_devices(connection, scenario.event_id))
        under_way = may_be_played or has_actions(connection, scenario.event_id, scenario_id)
    amendments = read_standing(scenario.event_id, ["scenario_amended"])
    return ScenarioRules(scenario, [each for each in amendments if each.scenario == scenario_id], under_way)
