"""How a status changes: by an action, by a deadline, or by going stale."""

from dataclasses import replace

from umpire.battle.core.aliases import id_of, number_of
from umpire.battle.core.clocks import Clock, hold_ends, wait_ends, work_ends
from umpire.battle.core.context import Turn
from umpire.battle.core.state import Change, State
from umpire.battle.core.subjects import AWAY, FIGHTING, Status, Stay, Subject, name_of
from umpire.battle.features.lanes import leave_lane
from umpire.fields.times import MINUTE

STALE_AFTER = 60 * MINUTE
_GOES_STALE = frozenset({"down", "walking", "returning", "release_due"})
_WHEN_TIME_IS_UP: dict[Status, Status] = {
    "at_ccp": "ready",
    "prisoner": "release_due",
    "treating": "in_play",
    "descending": "in_play",
    "removed": "in_play",
}


def deadline(state: State, subject: Subject) -> int | None:
    """When the clock of his present status runs out. None if it has none, or that is frozen."""
    clock = subject.clock
    if clock is None:
        return None
    match subject.status:
        case "at_ccp":
            return wait_ends(state.pauses, clock)
        case "prisoner" | "knocked_out" | "wreck":
            return hold_ends(state.pauses, clock)
        case "treating" | "descending":
            return work_ends(state.pauses, clock)
        case "removed":
            return clock.since + clock.length
    return None


def catch_up(state: State, subject: Subject, at: int) -> None:
    """Meets his deadline if it has come. Nobody is looked at until an action names him, or the replay ends."""
    following = _WHEN_TIME_IS_UP.get(subject.status)
    due = deadline(state, subject) if following else None
    if following and due is not None and due <= at:
        subject.medic = subject.reason = None
        _enter(state, subject, "off_field" if subject.left_play else following, due, None)


def meet(turn: Turn, name: str, *, listed: bool = True) -> Subject:
    """The subject that an action names, brought up to its time."""
    state = turn.state
    subject_id = id_of(state.directory, name)
    subject = state.subjects.get(subject_id)
    if subject is None:
        subject = Subject(subject_id, subject_id, number_of(state.directory, subject_id), listed=False)
        state.subjects[subject_id] = subject
    subject.listed |= listed
    catch_up(state, subject, turn.at)
    if subject.status in _GOES_STALE and time_in_status(turn, subject) >= STALE_AFTER:
        subject.clock = subject.reason = subject.cause = subject.cause_device = None
        _enter(state, subject, "in_play", turn.at, None)
    return subject


def time_in_status(turn: Turn, subject: Subject) -> int:
    return 0 if subject.since is None else turn.at - subject.since


def become(
    turn: Turn,
    subject: Subject,
    status: Status,
    clock: Clock | None = None,
    stay: Stay | None = None,
    reason: str | None = None,
) -> None:
    """The action gives him a new status. Any but `in_play` takes him from his patients and his lane."""
    subject.clock, subject.stay, subject.reason, subject.medic = clock, stay, reason, None
    subject.cause, subject.cause_device = turn.action.id, turn.action.device
    subject.fought |= status not in FIGHTING and status not in AWAY
    _enter(turn.state, subject, status, turn.at, turn.action.id)
    if status == "in_play":
        return
    if subject.patients:
        _abandon_patients(turn, subject)
    if subject.lane:
        leave_lane(turn.state, subject, turn.at)


def patients_of(turn: Turn, medic: Subject) -> list[Subject]:
    patients = [turn.state.subjects[patient] for patient in medic.patients]
    for patient in patients:
        catch_up(turn.state, patient, turn.at)
    return [patient for patient in patients if patient.medic == medic.id]


def _abandon_patients(turn: Turn, medic: Subject) -> None:
    patients = patients_of(turn, medic)
    medic.patients = ()
    for patient in patients:
        treatment, device = patient.cause or "", patient.cause_device
        if turn.decisions.get((treatment, "medic_lost")) == "stand":
            continue
        # The phone that timed the treatment may have seen it through without hearing of this.
        if device != turn.action.device:
            notice = turn.flag("medic_lost", patient, medic=name_of(medic))
            turn.notify(
                replace(
                    notice,
                    action=treatment,
                    device=device,
                    against=notice.action,
                    against_device=notice.device,
                    ccp=None,
                )
            )
        become(turn, patient, "down")


def _enter(state: State, subject: Subject, status: Status, at: int, cause: str | None) -> None:
    subject.status, subject.since = status, at
    ccp = subject.stay.ccp if subject.stay and status != "off_field" else None
    state.changes.append(Change(subject.id, status, at, subject.side, ccp, cause))
