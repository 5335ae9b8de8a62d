"""A scenario's rules as the desk edits them. Before play a change is a correction; after it, an amendment."""

import uuid
from dataclasses import dataclass
from functools import cached_property

from flask import flash, g, request
from sqlalchemy import Connection

from umpire.battle.core.actions import Action
from umpire.fields.inputs import InputError, Json
from umpire.fields.times import format_time
from umpire.reports.briefing import standing_approval
from umpire.services import clock
from umpire.services.amendments import as_amended, has_been_played, list_briefing_actions, rulebook_of
from umpire.services.log_append import record_actions
from umpire.services.scenarios import correct_settings, get_scenario
from umpire.store.database import reading, snapshot
from umpire.store.devices import list_devices
from umpire.store.scenarios import Scenario, list_scenarios
from umpire.web.errors import Refusal

APPROVAL_LAPSED = "The rules have changed, so the Operations Officer must approve them again."


@dataclass(frozen=True)
class ScenarioRules:
    scenario: Scenario
    amendments: list[Action]
    approved: bool
    under_way: bool

    @property
    def amending(self) -> bool:
        return self.under_way and "from_start" not in request.args

    @property
    def version(self) -> int:
        return len(self.amendments) + 1

    @cached_property
    def in_force(self) -> Scenario:
        return as_amended(self.scenario, (each for each in self.amendments if each.at <= clock.now()))

    @cached_property
    def numbers(self) -> Json:
        """What holds now."""
        return dict(rulebook_of(self.in_force).numbers)

    @cached_property
    def began_with(self) -> Json:
        """The first value of each setting that an amendment has changed."""
        first = rulebook_of(self.scenario).numbers
        return {name: value for name, value in first.items() if value != self.numbers[name]}

    def change(self, wanted: Json) -> str:
        """Saves what differs, and says what was done."""
        if request.form.get("amending", str(self.amending)) != str(self.amending):
            news = "begun, so this is now an amendment" if self.amending else "been put back, so this is no amendment"
            raise Refusal(409, f"Nothing was saved. The scenario has {news}. Check the form, and save again.")
        backdated = self.began_with if request.form.get("amended") == "from_start" else {}
        changes = {name: value for name, value in wanted.items() if value != self.numbers[name] or name in backdated}
        note = request.form.get("note", "").strip()
        if not (changes or note):
            return "Nothing was changed."
        if self.amending:
            self._amend(changes, note)
            message = f"Recorded as version {self.version + 1}. It applies at each CCP once its phone has it."
        else:
            correct_settings(self.scenario.id, changes)
            message = "Saved."
        if self.approved:
            flash(APPROVAL_LAPSED, "warning")
        return message

    def _amend(self, changes: Json, note: str) -> None:
        action = {"id": str(uuid.uuid4()), "kind": "scenario_amended", "settings": changes, "note": note or None}
        [result] = record_actions(g.caller, [{**action, "at": format_time(clock.now())}], self.scenario.id)
        if result["status"] != "accepted":
            raise InputError("", result["message"])


def read_scenarios(event_id: str) -> list[Scenario]:
    with reading() as connection:
        return list_scenarios(connection, event_id)


def read_rules(scenario_id: str) -> ScenarioRules:
    with snapshot() as connection:
        return _rules_of(connection, get_scenario(connection, scenario_id))


def read_all_rules(event_id: str) -> list[ScenarioRules]:
    with snapshot() as connection:
        return [_rules_of(connection, scenario) for scenario in list_scenarios(connection, event_id)]


def _rules_of(connection: Connection, scenario: Scenario) -> ScenarioRules:
    actions = list_briefing_actions(connection, scenario)
    # A phone out of signal may hold records of it that the server has not seen.
    may_be_played = scenario.starts_at <= clock.now() and bool(actions or list_devices(connection, scenario.event_id))
    return ScenarioRules(
        scenario,
        amendments=[action for action in actions if action.kind == "scenario_amended"],
        approved=standing_approval(actions) is not None,
        under_way=may_be_played or has_been_played(connection, scenario),
    )
