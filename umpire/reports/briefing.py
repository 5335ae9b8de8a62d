"""The formation briefing: how a scenario differs from the book (I.0)."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace

from umpire.battle.core.actions import Action
from umpire.battle.core.state import State
from umpire.battle.features.ccp import CCP_PLACES
from umpire.reports.club_briefing import ClubBriefing, club_briefing, club_changes
from umpire.reports.event_snapshot import EventSnapshot, Period
from umpire.reports.paper_fallback import AssaultCard, CcpSheet, SideSheet, assault_card, ccp_sheet, side_sheets
from umpire.reports.settings_text import (
    Numbers,
    SettingChange,
    Sides,
    describe_changes,
    restate_settings,
    spoken_setting,
)
from umpire.rules.book import Rulebook
from umpire.rules.units import book_in_units

CORRECTED = "Corrected from the start."
"""Begins the note of the version that a correction adds."""


@dataclass(frozen=True)
class Amendment:
    version: int
    at: int
    note: str
    changes: list[SettingChange]
    from_start: bool


@dataclass(frozen=True)
class Confirmation:
    """An announcement, or an approval."""

    action: str
    at: int
    by: str


@dataclass(frozen=True)
class CcpLocation:
    name: str
    location: str


@dataclass(frozen=True)
class Briefing:
    scenario: Period
    version: int
    notes: str
    dead_time: str
    vehicle_dead_time: str
    changes: list[SettingChange]
    """All that is in force now and differs from the book."""
    amendments: list[Amendment]
    ccps: list[CcpLocation]
    announcements: list[Confirmation]
    announcements_needed: int
    amended_since_announced: bool
    approval: Confirmation | None
    lapsed_approval_by: str | None
    ccp_sheet: CcpSheet
    side_sheets: list[SideSheet]
    assault_card: AssaultCard | None
    house_rules: ClubBriefing | None


def build_briefing(event: EventSnapshot, scenario_id: str, book: Rulebook) -> Briefing:
    """`book` is the rulebook as it stood for that day, with no change by the organiser."""
    scenario, state = event.setup.scenarios[scenario_id], event.state(scenario_id)
    club, sides = scenario.house_rules, event.setup.sides
    book = book_in_units(replace(book, house_rules=club), state.numbers)
    actions, period = event.of_scenario(scenario_id), event.periods[scenario_id]
    announcements = [Confirmation(a.id, a.at, event.author(a.device)) for a in actions if a.kind == "announced"]
    approval = standing_approval(actions)
    last_approver = next((a.fields["by"] for a in reversed(actions) if a.kind == "approved"), None)
    last_kind = next((a.kind for a in reversed(actions) if a.kind in ("announced", "scenario_amended")), None)
    amending = {action.id: action for action in actions if action.kind == "scenario_amended"}
    amendments = _amendments(book, scenario.numbers, state, amending, sides)
    return Briefing(
        scenario=period,
        version=len(state.versions),
        notes=scenario.notes,
        dead_time=spoken_setting(book.settings["dead_minutes"], state.numbers["dead_minutes"]),
        vehicle_dead_time=spoken_setting(book.settings["vehicle_dead_minutes"], state.numbers["vehicle_dead_minutes"]),
        changes=club_changes(book, club, state.numbers, sides)
        if club
        else describe_changes(book, book.numbers, state.numbers, sides),
        amendments=amendments,
        ccps=[CcpLocation(event.ccp_name(place.id), place.location) for place in CCP_PLACES.of(state).values()],
        announcements=announcements,
        announcements_needed=state.numbers["announcements"],
        amended_since_announced=bool(announcements) and last_kind == "scenario_amended",
        approval=Confirmation(approval.id, approval.at, approval.fields["by"]) if approval else None,
        lapsed_approval_by=None if approval else last_approver,
        ccp_sheet=ccp_sheet(state.numbers, period),
        side_sheets=side_sheets(state.numbers, period, sides),
        assault_card=None if club and "assaults" in club.off else assault_card(state.numbers),
        house_rules=club_briefing(club) if club else None,
    )


def standing_approval(actions: Sequence[Action]) -> Action | None:
    """Takes a scenario's actions in order. An approval lapses with the next version of the rules."""
    last = next((action for action in reversed(actions) if action.kind in ("approved", "scenario_amended")), None)
    return last if last and last.kind == "approved" else None


def is_correction(amendment: Action) -> bool:
    return amendment.device is None and amendment.fields.get("note", "").startswith(CORRECTED)


def _amendments(
    book: Rulebook, began_with: Numbers, state: State, actions: Mapping[str, Action], sides: Sides
) -> list[Amendment]:
    amendments = []
    for place, version in enumerate(state.versions[1:]):
        before, after = {**began_with, **state.versions[place].changes}, {**began_with, **version.changes}
        action = actions[version.id]
        from_start = is_correction(action)
        changes = (
            restate_settings(book, action.fields["settings"], sides)
            if from_start
            else describe_changes(book, before, after, sides)
        )
        amendments.append(Amendment(place + 2, action.at, action.fields.get("note", ""), changes, from_start))
    return amendments
