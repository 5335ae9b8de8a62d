"""A scenario's rules as set up, the amendments in its log, and the rules that result."""

import json
from collections.abc import Iterable
from dataclasses import replace

from sqlalchemy import Connection

from umpire.battle.core.actions import Action
from umpire.fields.inputs import Json
from umpire.rulebooks.app_levels import app_level_for
from umpire.rulebooks.house_rules import with_citations
from umpire.rulebooks.loader import LIVE_BOOK, load, read_settings
from umpire.rules.book import Rulebook
from umpire.services.log_queries import list_standing
from umpire.store.log import read_scenario_bodies
from umpire.store.scenarios import Scenario

_BRIEFING = ("announced", "approved", "scenario_amended")
"""These kinds are no evidence of play, so they do not stop a scenario from being deleted."""
_PREPARATION = ("ccp_moved", "minefield_taped", "mines_laid", "gun_declared")
_NO_PLAY = (*_BRIEFING, "undone")


def rulebook_of(scenario: Scenario) -> Rulebook:
    """The book with the scenario's settings. Its log's amendments are not read."""
    book = load(LIVE_BOOK, scenario.settings, numbers=scenario.book)
    return replace(book, house_rules=with_citations(scenario.house_rules)) if scenario.house_rules else book


def club_settings(scenario: Scenario) -> Json:
    return scenario.house_rules["settings"] if scenario.house_rules else {}


def usual_numbers(scenario: Scenario) -> Json:
    """The book as the scenario began, with the defaults of any settings that are newer, and the club's settings."""
    return dict(load(LIVE_BOOK, club_settings(scenario), numbers=scenario.book).numbers)


def changed_settings(scenario: Scenario) -> Json:
    """The settings that differ from the book, or from the club's rules."""
    settings, usual = read_settings(LIVE_BOOK, scenario.settings), usual_numbers(scenario)
    return {name: value for name, value in settings.items() if value != usual[name]}


def normalised(action: Action) -> Action:
    """An amendment with its settings as validation reads them. A signed record keeps the spelling that was sent."""
    if action.kind != "scenario_amended":
        return action
    return replace(action, fields={**action.fields, "settings": read_settings(LIVE_BOOK, action.fields["settings"])})


def list_briefing_actions(connection: Connection, scenario: Scenario) -> list[Action]:
    """Its announcements, approvals and amendments that are not undone, in the order of the replay."""
    standing = list_standing(connection, scenario.event_id, _BRIEFING)
    return [normalised(action) for action in standing if action.scenario == scenario.id]


def as_amended(scenario: Scenario, amendments: Iterable[Action]) -> Scenario:
    """With the amendments among its settings. One that goes back to the usual value leaves only the club's setting."""
    changes: Json = {name: value for each in amendments for name, value in normalised(each).fields["settings"].items()}
    kept = {name: value for name, value in scenario.settings.items() if name not in changes}
    changed = changed_settings(replace(scenario, settings=changes))
    return replace(scenario, settings={**club_settings(scenario), **kept, **changed})


def has_field_records(connection: Connection, scenario: Scenario) -> bool:
    return _has_kind_beyond(connection, scenario, _NO_PLAY)


def has_been_played(connection: Connection, scenario: Scenario) -> bool:
    """Laying mines and declaring guns can come hours before play."""
    return _has_kind_beyond(connection, scenario, (*_NO_PLAY, *_PREPARATION))


def _has_kind_beyond(connection: Connection, scenario: Scenario, kinds: tuple[str, ...]) -> bool:
    bodies = read_scenario_bodies(connection, scenario.event_id, scenario.id)
    return any(json.loads(body)["kind"] not in kinds for body in bodies)


def app_level_of(action: Action) -> int:
    """The app that a phone needs to follow this record. The 1.0 app shows no carried clock."""
    if action.kind == "scenario_amended":
        return app_level_for(action.fields["settings"])
    return 2 if action.kind == "clocks_carried" else 1
