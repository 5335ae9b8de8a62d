"""The formation briefing, which writes itself from what differs from the book (I.0)."""

from collections.abc import Mapping
from dataclasses import dataclass

from umpire.battle.actions import Action
from umpire.battle.state import State
from umpire.paperwork.changes import Change, Numbers, differences, spoken
from umpire.paperwork.dossier import Dossier, Period
from umpire.paperwork.fallback import AssaultCard, CcpSheet, assault_card, ccp_sheet
from umpire.rules.book import Rulebook


@dataclass(frozen=True)
class Amendment:
    version: int
    at: int
    note: str
    changes: list[Change]


@dataclass(frozen=True)
class Tick:
    """An announcement, or an approval."""

    action: str
    at: int
    by: str


@dataclass(frozen=True)
class Place:
    name: str
    location: str


@dataclass(frozen=True)
class Briefing:
    scenario: Period
    version: int
    notes: str
    dead_time: str
    vehicle_dead_time: str
    changes: list[Change]
    """All that is in force now and differs from the book."""
    amendments: list[Amendment]
    ccps: list[Place]
    announcements: list[Tick]
    announcements_needed: int
    amended_since_announced: bool
    approval: Tick | None
    ccp_sheet: CcpSheet
    assault_card: AssaultCard


def write_briefing(dossier: Dossier, scenario_id: str, book: Rulebook) -> Briefing:
    """`book` is the rulebook as it stood for that day, with no change by the organiser."""
    scenario, state = dossier.setup.scenarios[scenario_id], dossier.state(scenario_id)
    actions, period = dossier.of_scenario(scenario_id), dossier.periods[scenario_id]
    announcements = [Tick(a.id, a.at, dossier.author(a.device)) for a in actions if a.kind == "announced"]
    approvals = [Tick(a.id, a.at, a.fields["by"]) for a in actions if a.kind == "approved"]
    amendments = _amendments(book, scenario.numbers, state, {a.id: a for a in actions if a.kind == "scenario_amended"})
    return Briefing(
        scenario=period,
        version=len(state.versions),
        notes=scenario.notes,
        dead_time=spoken(book.settings["dead_minutes"], state.numbers["dead_minutes"]),
        vehicle_dead_time=spoken(book.settings["vehicle_dead_minutes"], state.numbers["vehicle_dead_minutes"]),
        changes=differences(book, book.numbers, state.numbers),
        amendments=amendments,
        ccps=[Place(dossier.ccp_name(place.id), place.location) for place in state.ccps.values()],
        announcements=announcements,
        announcements_needed=state.numbers["announcements"],
        amended_since_announced=bool(announcements and amendments) and announcements[-1].at < amendments[-1].at,
        approval=approvals[-1] if approvals else None,
        ccp_sheet=ccp_sheet(state.numbers, period),
        assault_card=assault_card(state.numbers),
    )


def _amendments(book: Rulebook, began_with: Numbers, state: State, actions: Mapping[str, Action]) -> list[Amendment]:
    amendments = []
    for place, version in enumerate(state.versions[1:]):
        changes = differences(book, {**began_with, **state.versions[place].changes}, {**began_with, **version.changes})
        action = actions[version.id]
        amendments.append(Amendment(place + 2, action.at, action.fields.get("note", ""), changes))
    return amendments
