"""The formation briefing, which writes itself from what differs from the book (I.0)."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from umpire.battle.actions import Action
from umpire.battle.state import State
from umpire.paperwork.dossier import Dossier, Period
from umpire.paperwork.fallback import AssaultCard, CcpSheet, assault_card, ccp_sheet
from umpire.rules.book import Rulebook
from umpire.rules.inputs import Json
from umpire.rules.tmhs.chart import ANSWERS, Chart

Numbers = Mapping[str, Any]
_LEADS_ON = (" every", " within", " beyond", " above", " under", " in", " as", " up to", " than")
_SPOKEN_UNITS = {
    "min": ("minute", "minutes"),
    "s": ("second", "seconds"),
    "yd": ("yard", "yards"),
    "ft": ("foot", "feet"),
    "gal": ("gallon", "gallons"),
    "%": ("per cent", "per cent"),
}


@dataclass(frozen=True)
class Change:
    setting: str
    rule: str
    say: str
    """The sentence to read out."""
    before: str
    """What it replaces. Empty where that is nothing."""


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
        dead_time=_spoken(book.settings["dead_minutes"], state.numbers["dead_minutes"]),
        vehicle_dead_time=_spoken(book.settings["vehicle_dead_minutes"], state.numbers["vehicle_dead_minutes"]),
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


def differences(book: Rulebook, before: Numbers, after: Numbers) -> list[Change]:
    """In the order of the book's settings."""
    changes = []
    for name, setting in book.settings.items():
        old, new = before.get(name), after.get(name)
        if old == new:
            continue
        if setting["type"] == "chart":
            changes += [Change(name, setting["rule"], say, "") for say in _chart_changes(before, after)]
        elif setting["type"] == "flag":
            sentence = setting["label"] if new else f"{setting['label']}: no"
            changes.append(Change(name, setting["rule"], f"{sentence}.", ""))
        else:
            # "In waves every: 10 minutes" would not be said.
            joint = " " if new not in (None, "") and setting["label"].endswith(_LEADS_ON) else ": "
            sentence = f"{setting['label']}{joint}{_spoken(setting, new)}".removesuffix(".")
            changes.append(Change(name, setting["rule"], f"{sentence}.", _spoken(setting, old) if old else ""))
    return changes


def _spoken(setting: Mapping[str, Any], value: Any) -> str:
    if value in (None, ""):
        return "none"
    if setting["type"] == "choice":
        option: str = dict(setting["options"])[value]
        return option[0].lower() + option[1:]
    if isinstance(value, str):
        return value
    unit = setting.get("unit", "")
    one, many = _SPOKEN_UNITS.get(unit, (unit, unit))
    return f"{value:g} {one if value == 1 else many}".strip()


def _chart_changes(before: Numbers, after: Numbers) -> list[str]:
    old, new = Chart(before), Chart(after)
    said = [
        f"{'Changed in' if key in known else 'Added to'} the penetration chart: {entry['name']}."
        for known, entries in ((old.guns, new.guns), (old.vehicles, new.vehicles))
        for key, entry in entries.items()
        if entry != known.get(key)
    ]
    old_cells, new_cells = _club_cells(before), _club_cells(after)
    starter = Chart({**after, "chart": None})
    for gun, vehicle, facing in {**new_cells, **old_cells}:
        place = (gun, vehicle, facing)
        usual = cell.penetrates if (cell := starter.cell(*place)) else "marginal"
        answer = new_cells.get(place, usual)
        if answer != old_cells.get(place, usual) and gun in new.guns and vehicle in new.vehicles:
            pair = f"{new.guns[gun]['name']} against the {facing} of {new.vehicles[vehicle]['name']}"
            said.append(f"{pair}: {ANSWERS[answer].lower().replace(':', ', so')}.")
    return said


def _club_cells(numbers: Numbers) -> dict[tuple[str, str, str], str]:
    cells: list[Json] = (numbers["chart"] or {}).get("cells") or []
    return {(cell["gun"], cell["vehicle"], cell["facing"]): cell["penetrates"] for cell in cells}


def _amendments(book: Rulebook, began_with: Numbers, state: State, actions: Mapping[str, Action]) -> list[Amendment]:
    amendments = []
    for place, version in enumerate(state.versions[1:]):
        changes = differences(book, {**began_with, **state.versions[place].changes}, {**began_with, **version.changes})
        action = actions[version.id]
        amendments.append(Amendment(place + 2, action.at, action.fields.get("note", ""), changes))
    return amendments
