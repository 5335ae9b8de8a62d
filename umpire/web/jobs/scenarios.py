"""Making and correcting a scenario. A change in mid-battle is the action `scenario_amended` instead."""

from dataclasses import replace

from sqlalchemy import Connection

from umpire.rulebooks.loader import LIVE_BOOK, book_numbers, load, read_settings
from umpire.rules.book import Rulebook
from umpire.rules.inputs import InputError, Json
from umpire.store import scenarios
from umpire.store.database import writing
from umpire.store.events import lock_event, new_id
from umpire.store.log import has_actions
from umpire.store.scenarios import Scenario
from umpire.web.errors import Refusal, unknown
from umpire.web.jobs.events import get_event


def get_scenario(connection: Connection, scenario_id: str) -> Scenario:
    scenario = scenarios.find_scenario(connection, scenario_id)
    if scenario is None:
        raise unknown("scenario", scenario_id)
    return scenario


def rulebook_of(scenario: Scenario) -> Rulebook:
    """As the organiser set it up, before any amendment."""
    return load(LIVE_BOOK, scenario.settings, numbers=scenario.book)


def create_scenario(event_id: str, values: Json) -> Scenario:
    settings = read_settings(LIVE_BOOK, values.get("settings"))
    with writing() as connection:
        event = get_event(connection, event_id)
        earlier = get_scenario(connection, values["copy_of"]) if "copy_of" in values else None
        if earlier and earlier.event_id != event_id:
            raise InputError("copy_of", "must be a scenario of this event")
        notes = values.get("notes")
        scenario = Scenario(
            id=new_id(),
            event_id=event_id,
            name=values["name"],
            starts_at=values["starts_at"],
            ends_at=values.get("ends_at"),
            notes=earlier.notes if earlier and notes is None else notes or "",
            settings={**(earlier.settings if earlier else {}), **settings},
            book=book_numbers(values["starts_at"], event.timezone),
        )
        return _saved(connection, scenario)


def correct_scenario(scenario_id: str, changes: Json) -> Scenario:
    """A correction holds for all time. `settings` replaces the earlier changes to the book."""
    changes = {name: value for name, value in changes.items() if value is not None or name == "ends_at"}
    if "settings" in changes:
        changes["settings"] = read_settings(LIVE_BOOK, changes["settings"])
    with writing() as connection:
        lock_event(connection, get_scenario(connection, scenario_id).event_id)
        before = get_scenario(connection, scenario_id)
        after = replace(before, **changes)
        timezone = get_event(connection, before.event_id).timezone
        return _saved(connection, replace(after, book={**after.book, **_day_changes(before, after, timezone)}))


def delete_scenario(scenario_id: str) -> None:
    with writing() as connection:
        scenario = get_scenario(connection, scenario_id)
        lock_event(connection, scenario.event_id)
        if has_actions(connection, scenario.event_id, scenario_id):
            raise Refusal(409, f"{scenario.name} has records in the log, so it can be ended but not deleted.")
        scenarios.remove_scenario(connection, scenario)


def _day_changes(before: Scenario, after: Scenario, timezone: str) -> Json:
    """A scenario moved to a Sunday, or from one, takes that day's numbers and keeps the rest of its book."""
    old, new = book_numbers(before.starts_at, timezone), book_numbers(after.starts_at, timezone)
    return {name: value for name, value in new.items() if value != old[name]}


def _saved(connection: Connection, scenario: Scenario) -> Scenario:
    if scenario.ends_at is not None and scenario.ends_at <= scenario.starts_at:
        raise InputError("ends_at", "must be after the start")
    scenarios.save_scenario(connection, scenario)
    return scenario
