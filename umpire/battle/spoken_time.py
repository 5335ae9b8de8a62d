"""The time that a marshal spoke, against the time that the merged log gives."""

from dataclasses import dataclass

from umpire.battle.core.clocks import wait_ends
from umpire.battle.core.subjects import Stay, Subject
from umpire.fields.times import MINUTE

CAUSES = {
    "out": "Had no life left, and is out. Keep him out of play.",
    "prisoner": "Was a prisoner, and owes no dead time. Release now?",
    "earlier_arrival": "Had already been booked in, and the first arrival stands.",
    "pause": "A pause in play has moved the clock.",
    "carried": "A pause or another record in the last scenario moved the clock.",
    "other_records": "The phone that gave the time had a wrong clock, other settings, or a record since undone.",
}


@dataclass(frozen=True, slots=True)
class ToldDifference:
    told: int
    cause: str
    message: str


def told_difference(subject: Subject) -> ToldDifference | None:
    stay = subject.stay
    if stay is None or stay.told is None or subject.status == "off_field" or _sound_alike(stay.told, subject.due_at):
        return None
    cause = _cause(subject, stay, stay.told)
    return ToldDifference(stay.told, cause, CAUSES[cause])


def _sound_alike(told: int, due: int | None) -> bool:
    """Times are spoken to the minute, and one given as a whole minute may have been rounded either way."""
    if due is None:
        return False
    return abs(told - due) < MINUTE if told % MINUTE == 0 else told // MINUTE == due // MINUTE


def _cause(subject: Subject, stay: Stay, told: int) -> str:
    if subject.out:
        return "out"
    if stay.as_prisoner:
        return "prisoner"
    if subject.clock and subject.due_at != wait_ends((), subject.clock):
        return "pause"
    earlier = subject.due_at is not None and subject.due_at < told
    if stay.told_at_rescan and earlier:
        return "earlier_arrival"
    return "carried" if subject.clock and subject.clock.since > stay.arrived_at else "other_records"
