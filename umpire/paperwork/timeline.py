"""One man's weekend, with who recorded what. It settles an argument about dead time."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from operator import attrgetter

from umpire.battle.actions import Action
from umpire.battle.directory import id_of
from umpire.battle.state import Change, State
from umpire.battle.subjects import Subject
from umpire.battle.tags import number_key
from umpire.battle.times import MINUTE
from umpire.paperwork.dossier import IN_ORDER, Dossier, Named, names_in
from umpire.paperwork.narration import narrate

_CLOCK_RAN_OUT = {
    "at_ccp": "Dead time served",
    "prisoner": "Longest hold reached, and release due",
    "treating": "Treatment finished",
    "descending": "On the ground",
}


@dataclass(frozen=True)
class Entry:
    at: int
    what: str
    scenario: str | None
    """Its name, or None for what belongs to the whole event."""
    action: str | None = None
    by: str | None = None
    """None where a clock ran out."""
    remark: str = ""
    undone: bool = False


@dataclass(frozen=True)
class Timeline:
    who: Named
    entries: list[Entry]


def find_subjects(dossier: Dossier, typed: str) -> list[Subject]:
    """The holder of that tag or number; failing one, everyone with those words in his name or unit."""
    everyone = dossier.register.subjects
    named = {name for action in dossier.actions for name in names_in(action)}
    known = {id_of(dossier.register.directory, name) for name in named} | everyone.keys()
    for name in (typed, typed.upper(), f"#{number_key(typed.removeprefix('#'))}"):
        if (subject := dossier.who(name)).id in known:
            return [subject]
    words = typed.casefold().split()
    return [s for s in everyone.values() if s.name and all(w in f"{s.name} {s.unit}".casefold() for w in words)]


def trace(dossier: Dossier, subject: Subject) -> Timeline:
    directory = dossier.register.directory
    his = [a for a in dossier.actions if any(id_of(directory, name) == subject.id for name in names_in(a))]
    his_ids, standing = {action.id for action in his}, {action.id: action for action in dossier.standing}
    remarks: dict[str, str] = {}
    unprompted: list[Entry] = []
    for scenario in dict.fromkeys(action.scenario for action in his):
        state = dossier.state(scenario) if scenario else dossier.register
        steps = list(_steps(state, subject)) if scenario else []
        remarks |= {
            change.cause: words for before, change in steps if change.cause and (words := _stay(before, change))
        }
        remarks |= {
            c.action: f"Changed nothing. {c.message} ({c.rule})" for c in state.conflicts if c.action in his_ids
        }
        for before, change in steps:
            if change.cause is None and before.status in _CLOCK_RAN_OUT:
                what = _CLOCK_RAN_OUT[before.status]
                unprompted.append(Entry(change.at, what, _name(dossier, scenario), remark=_stay(before, change)))
            elif change.cause in standing and change.cause not in his_ids:
                unprompted.append(_knock_on(dossier, standing[change.cause], before))
    undoers = {a.fields["action"].lower(): a.device for a in dossier.actions if a.kind == "undone"}
    recorded = []
    for action in sorted((action for action in his if action.at <= dossier.now), key=IN_ORDER):
        undone = action.id not in standing
        remark = f"Undone by {dossier.author(undoers[action.id])}" if undone else remarks.get(action.id, "")
        recorded.append(replace(_entry(dossier, action), remark=remark, undone=undone))
    # A deadline is met ahead of any action at its instant.
    return Timeline(dossier.named(subject), sorted([*unprompted, *recorded], key=attrgetter("at")))


def _steps(state: State, subject: Subject) -> Iterator[tuple[Change, Change]]:
    """Each change of his status with the one before it. For a man who is ready, that is still his arrival."""
    before = None
    for change in state.changes:
        if change.subject == subject.id:
            if before:
                yield before, change
            served = before and before.status == "at_ccp" and change.status == "ready" and change.cause is None
            before = replace(change, at=before.at) if before and served else change


def _stay(before: Change, change: Change) -> str:
    waited = before.status == "at_ccp" or (before.status == "ready" and before.cause is None)
    if not waited or change.status not in ("ready", "in_play", "off_field"):
        return ""
    return f"{(change.at - before.at) // MINUTE} min after he arrived"


def _knock_on(dossier: Dossier, action: Action, before: Change) -> Entry:
    """An action that changed his status without naming him: the end of play, or the loss of his medic."""
    entry = _entry(dossier, action)
    if before.status == "treating" and action.kind != "scenario_ended":
        return replace(entry, what="Treatment broken off", remark=f"His medic: {entry.what}")
    return entry


def _entry(dossier: Dossier, action: Action) -> Entry:
    what, by = narrate(dossier, action), dossier.author(action.device)
    return Entry(action.at, what, _name(dossier, action.scenario), action.id, by)


def _name(dossier: Dossier, scenario: str | None) -> str | None:
    return dossier.setup.scenarios[scenario].name if scenario else None
