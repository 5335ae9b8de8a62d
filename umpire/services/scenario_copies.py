"""What a copy of a scenario keeps, alone or with its whole event."""

from dataclasses import replace
from datetime import date

from sqlalchemy import Connection

from umpire.battle.core.replay_versions import with_latest_version
from umpire.fields.times import in_zone
from umpire.reports.briefing import is_correction
from umpire.rulebooks.loader import book_numbers
from umpire.services import clock
from umpire.services.amendments import as_amended, list_briefing_actions
from umpire.services.scenario_dates import at_same_clock_times
from umpire.store.events import Event, new_id
from umpire.store.scenarios import Scenario, list_scenarios, save_scenario

_WEEK = 7


def with_amendments(connection: Connection, scenario: Scenario) -> Scenario:
    """With its amended rules and chart. An amendment with only a note is added to the notes."""
    amendments = [each for each in list_briefing_actions(connection, scenario) if each.kind == "scenario_amended"]
    in_words = (each.fields.get("note") for each in amendments if not (each.fields["settings"] or is_correction(each)))
    return replace(as_amended(scenario, amendments), notes="\n".join(filter(None, [scenario.notes, *in_words])))


def copy_scenarios(connection: Connection, earlier: Event, event: Event, first_day: date | None) -> dict[str, str]:
    """Gives the id of each one's copy, which is at the same clock times and days apart, from `first_day`.

    Without that, they move by whole weeks to after today.
    """
    scenarios = list_scenarios(connection, earlier.id)
    if not scenarios:
        return {}
    began_on = in_zone(scenarios[0].starts_at, earlier.timezone).date()
    days_ago = (in_zone(clock.now(), event.timezone).date() - began_on).days
    days_later = (first_day - began_on).days if first_day else max(0, days_ago // _WEEK + 1) * _WEEK
    ids = {scenario.id: new_id() for scenario in scenarios}
    for scenario in scenarios:
        copy = at_same_clock_times(with_amendments(connection, scenario), earlier.timezone, event.timezone, days_later)
        book = with_latest_version(book_numbers(copy.starts_at, event.timezone))
        save_scenario(
            connection, replace(copy, id=ids[scenario.id], event_id=event.id, book=book, score_released=False)
        )
    return ids
