"""Who is on the site, from the records of every scenario. Every page and export uses this."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import pairwise
from typing import Literal

from umpire.battle.core.actions import Action
from umpire.battle.core.aliases import id_of
from umpire.battle.core.privacy import is_sign_out
from umpire.battle.core.state import State
from umpire.battle.core.subjects import Subject
from umpire.battle.features import KINDS
from umpire.battle.presence import shown_present
from umpire.fields.times import end_of_day
from umpire.reports.event_snapshot import ABANDONED_AFTER, EventSnapshot, is_play

Presence = Literal["present", "signed_out", "not_seen"]
_VEHICLES_ONLY = {name for name, kind in KINDS.items() if kind.target == "vehicle"}
_MEN_ONLY = {name for name, kind in KINDS.items() if kind.target == "man"} | {"incident"}


@dataclass
class Attendance:
    subject: Subject
    last_record: Action | None = None
    """His last sign of presence, or a sign-out after it."""
    sign_outs: list[Action] = field(default_factory=list)
    """Those since his last sign of presence, on the latest day of play."""
    is_vehicle: bool = False

    @property
    def presence(self) -> Presence:
        if self.sign_outs:
            return "signed_out"
        return "not_seen" if self.last_record is None or is_sign_out(self.last_record) else "present"


def take_attendance(event: EventSnapshot) -> dict[str, Attendance]:
    """By subject id: everyone registered, and everyone else whom a record shows, with a tag or without."""
    records: dict[str, list[Action]] = defaultdict(list)
    for action in event.standing:
        for name in _names_seen(action):
            records[id_of(event.roster_state.aliases, name)].append(action)
    registered = [each.id for each in event.roster_state.subjects.values() if each.role or each.vehicle]
    day_ends = _end_of_last_day_of_play(event)
    return {each: _attendance(event, each, records[each], day_ends) for each in dict.fromkeys([*registered, *records])}


def cancel_sign_outs(state: State, standing: Sequence[Action]) -> None:
    """A replay reads one scenario's records, but a sign of presence in any other outweighs a sign-out too."""
    signed_out = {subject.id: subject for subject in state.subjects.values() if subject.presence == "signed_out"}
    if not signed_out:
        return
    for action in reversed([a for a in standing if a.scenario != state.scenario and a.at <= state.at]):
        for name in _names_seen(action):
            subject = signed_out.pop(id_of(state.aliases, name), None)
            if subject and not is_sign_out(action):
                subject.presence = "checked_in"
        if not signed_out:
            return


def _names_seen(action: Action) -> list[str]:
    return [action.subject or ""] if is_sign_out(action) else shown_present(action)


def _attendance(event: EventSnapshot, subject_id: str, records: list[Action], day_ends: int) -> Attendance:
    subject, sign_outs = event.who(subject_id), []
    for action in reversed(records):
        # Saturday's sign-out says nothing of Sunday, when a man may walk on unchecked.
        if not is_sign_out(action) or end_of_day(action.at, event.setup.timezone) < day_ends:
            break
        sign_outs.append(action)
    return Attendance(subject, records[-1] if records else None, sign_outs, _is_vehicle(event, subject, records))


def _is_vehicle(event: EventSnapshot, subject: Subject, records: list[Action]) -> bool:
    """What nobody registered is taken for a man, unless it first appears as a vehicle and never as a man."""
    if subject.role or subject.vehicle:
        return subject.vehicle is not None
    kinds = [action.kind for action in records if action.kind != "ruled"]
    only_ever_the_subject = all(event.who(action.subject or "").id == subject.id for action in records)
    return only_ever_the_subject and bool(_VEHICLES_ONLY.intersection(kinds[:1])) and _MEN_ONLY.isdisjoint(kinds)


def _end_of_last_day_of_play(event: EventSnapshot) -> int:
    """A day of play begins with a scenario, or when play is taken up after a night. Play past midnight begins none."""
    starts = [period.starts_at for period in event.periods.values() if period.starts_at <= event.now]
    played = (action.at for action in event.standing if is_play(action))
    starts += [at for before, at in pairwise([0, *played]) if at - before > ABANDONED_AFTER]
    return end_of_day(max(starts), event.setup.timezone) if starts else 0
