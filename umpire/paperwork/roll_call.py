"""Closing the day: who has not signed out, which mines are still down, and which phones have more to tell."""

from collections import defaultdict
from dataclasses import dataclass
from itertools import groupby

from umpire.battle.actions import Action
from umpire.battle.directory import id_of
from umpire.battle.effects import SIGHTINGS
from umpire.battle.subjects import Subject
from umpire.battle.times import MINUTE, end_of_day
from umpire.paperwork.dossier import Dossier, Named, Period, names_in
from umpire.paperwork.narration import narrate
from umpire.paperwork.ordering import naturally

_SILENT_MINUTES = 15
_RETURNING = SIGHTINGS | {"checked_in", "walk_on"}
_NOT_A_SIGHTING = frozenset({"side_changed", "linked", "ejection_lifted"})
_AFTER_PLAY = frozenset({"mines_recovered", "settled", "overruled", "announced", "approved", "scenario_amended"})


@dataclass(frozen=True)
class Sighting:
    at: int
    what: str
    by: str


@dataclass(frozen=True)
class Missing:
    who: Named
    last_seen: Sighting | None


@dataclass(frozen=True)
class Unit:
    name: str
    men: list[Missing]


@dataclass(frozen=True)
class MinesDown:
    field: str
    scenario: str
    name: str
    laid: int
    recovered: int
    taped: bool


@dataclass(frozen=True)
class Layer:
    name: str
    fields: list[MinesDown]


@dataclass(frozen=True)
class Unheard:
    device: str
    name: str
    reported_at: int | None
    reasons: list[str]


@dataclass(frozen=True)
class Incident:
    at: int
    who: Named | None
    note: str
    by: str


@dataclass(frozen=True)
class RollCall:
    at: int
    all_clear: bool
    signed_out: int
    not_signed_out: list[Unit]
    not_seen: list[Unit]
    """With no record on the latest day of play. They may never have come, but somebody must say so."""
    mines: list[Layer]
    phones: list[Unheard]
    in_play: list[Period]
    incidents: list[Incident]


def call_the_roll(dossier: Dossier) -> RollCall:
    signed_out, missing, unseen = _sort_the_men(dossier)
    mines, phones = _mines_down(dossier), _phones_unheard(dossier)
    in_play = [period for period in dossier.periods.values() if period.phase == "in_play"]
    return RollCall(
        at=dossier.now,
        # An empty roster proves nothing.
        all_clear=signed_out > 0 and not (missing or unseen or mines or phones or in_play),
        signed_out=signed_out,
        not_signed_out=_by_unit(missing),
        not_seen=_by_unit(unseen),
        mines=mines,
        phones=phones,
        in_play=in_play,
        incidents=[_incident(dossier, action) for action in dossier.standing if action.kind == "incident"],
    )


def _sort_the_men(dossier: Dossier) -> tuple[int, list[Missing], list[Missing]]:
    """How many have signed out; those who have not; and those of whom the day has no word."""
    last_seen: dict[str, Action] = {}
    left: dict[str, Action] = {}
    for action in dossier.standing:
        for name in () if action.kind in _NOT_A_SIGHTING else names_in(action):
            man = id_of(dossier.register.directory, name)
            last_seen[man] = action
            # An incident takes a man out of the game, but its note may well say that he cannot be found.
            if action.kind == "signed_out":
                left[man] = action
            elif action.kind in _RETURNING:
                left.pop(man, None)
    day_ends = _end_of_last_day_of_play(dossier)
    signed_out = 0
    missing: list[Missing] = []
    unseen: list[Missing] = []
    for man in {**dossier.register.subjects, **last_seen}:
        subject, seen = dossier.who(man), last_seen.get(man)
        if not _is_a_person(subject, seen):
            continue
        # Saturday's sign-out says nothing of Sunday, when a man may walk on unchecked.
        today = seen is not None and end_of_day(left.get(man, seen).at, dossier.setup.timezone) >= day_ends
        if man in left and today:
            signed_out += 1
            continue
        sighting = _sighting(dossier, seen, subject) if seen else None
        (missing if seen and man not in left else unseen).append(Missing(dossier.named(subject), sighting))
    return signed_out, missing, unseen


def _sighting(dossier: Dossier, action: Action, man: Subject) -> Sighting:
    """The list is printed and handed round, so it never quotes an incident note."""
    what = "Taken off the field" if action.kind == "incident" else narrate(dossier, action, man)
    return Sighting(action.at, what, dossier.author(action.device))


def _is_a_person(subject: Subject, seen: Action | None) -> bool:
    """A clock started with no tag is someone on the roster under another name. An unknown tag may not be."""
    return subject.role is not None or not (subject.vehicle or subject.id.startswith("~") or seen is None)


def _end_of_last_day_of_play(dossier: Dossier) -> int:
    starts = [period.starts_at for period in dossier.periods.values() if period.starts_at <= dossier.now]
    return end_of_day(max(starts), dossier.setup.timezone) if starts else 0


def _by_unit(men: list[Missing]) -> list[Unit]:
    def place(man: Missing) -> tuple[bool, str, str, str]:
        return not man.who.unit, naturally(man.who.unit), man.who.unit, naturally(man.who.number)

    units = groupby(sorted(men, key=place), lambda man: man.who.unit)
    return [Unit(unit or "No unit", list(members)) for unit, members in units]


def _mines_down(dossier: Dossier) -> list[Layer]:
    """Of every scenario: the morning's mines are as real at dusk."""
    layers = defaultdict(list)
    for scenario in dict.fromkeys(a.scenario for a in dossier.standing if a.kind in ("mines_laid", "minefield_taped")):
        for field in dossier.state(scenario).minefields.values() if scenario else ():
            if field.mines_recovered < field.mines or (field.taped and not field.tape_recovered):
                down = MinesDown(field.id, scenario or "", field.name, field.mines, field.mines_recovered, field.taped)
                layers[field.layer].append(down)
    return [Layer(name, fields) for name, fields in sorted(layers.items())]


def _phones_unheard(dossier: Dossier) -> list[Unheard]:
    counts = defaultdict(set)
    for action in dossier.actions:
        if "count" in action.fields:
            counts[action.device].add(action.fields["count"])
    due = _report_due(dossier)
    return [
        Unheard(phone.id, dossier.author(phone.id), phone.reported_at, reasons)
        for phone in dossier.phones
        if (reasons := phone.doubts(counts[phone.id], *due))
    ]


def _report_due(dossier: Dossier) -> tuple[int, str]:
    """The time since which every phone should have reported, and what to say of one that has not."""
    periods = dossier.periods.values()
    if any(period.phase == "in_play" for period in periods):
        return dossier.now - _SILENT_MINUTES * MINUTE, f"It has not reported for over {_SILENT_MINUTES} minutes"
    played = (a.at for a in reversed(dossier.standing) if a.scenario and a.kind not in _AFTER_PLAY)
    ends = (period.ends_at or 0 for period in periods if period.phase == "over")
    return max([next(played, 0), *ends]), "It has not reported since play ended"


def _incident(dossier: Dossier, action: Action) -> Incident:
    who = dossier.named(dossier.who(action.subject)) if action.subject else None
    return Incident(action.at, who, action.fields["note"], dossier.author(action.device))
