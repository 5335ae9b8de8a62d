"""Scenarios on another day or in another time zone. The day decides some of the book's numbers."""

from dataclasses import replace
from datetime import timedelta

from sqlalchemy import Connection

from umpire.fields.inputs import Json
from umpire.fields.times import at_clock_time, in_zone
from umpire.rulebooks.loader import book_numbers
from umpire.services.amendments import has_been_played
from umpire.services.corrections import record_correction
from umpire.store.database import reading
from umpire.store.events import Event
from umpire.store.scenarios import Scenario, list_scenarios, save_scenario


def book_after_move(before: Scenario, old_zone: str, starts_at: int, new_zone: str) -> Json:
    """A scenario moved to a Sunday, or from one, takes that day's numbers and keeps the rest of its book."""
    old, new = book_numbers(before.starts_at, old_zone), book_numbers(starts_at, new_zone)
    return {**before.book, **{name: value for name, value in new.items() if value != old[name]}}


def at_same_clock_times(scenario: Scenario, old_zone: str, new_zone: str, days_later: int = 0) -> Scenario:
    def moved(at: int) -> int:
        return at_clock_time(in_zone(at, old_zone) + timedelta(days=days_later), new_zone)

    starts_at, ends_at = moved(scenario.starts_at), scenario.ends_at
    if ends_at is not None:
        # A start in the hour that summer time skips can pass the end.
        ends_at = moved(ends_at) if moved(ends_at) > starts_at else starts_at + ends_at - scenario.starts_at
    return replace(scenario, starts_at=starts_at, ends_at=ends_at)


def list_unplayed(connection: Connection, event_id: str) -> list[Scenario]:
    return [each for each in list_scenarios(connection, event_id) if not has_been_played(connection, each)]


def move_to_zone(connection: Connection, event: Event, zone: str, *, keep_clock_times: bool) -> None:
    """A scenario that has been played keeps its moment and its numbers, as its records do."""
    for before in list_unplayed(connection, event.id):
        after = at_same_clock_times(before, event.timezone, zone) if keep_clock_times else before
        after = replace(after, book=book_after_move(before, event.timezone, after.starts_at, zone))
        save_scenario(connection, after)
        record_correction(connection, event, before, after)


def read_unplayed(event_id: str) -> list[Scenario]:
    with reading() as connection:
        return list_unplayed(connection, event_id)
