"""How a status changes: by an action, by a deadline, or by going stale."""

from umpire.battle.core.aliases import id_of, number_of
from umpire.battle.core.clocks import Clock, hold_ends, wait_ends, work_ends
from umpire.battle.core.context import Context
from umpire.battle.core.state import Change, State
from umpire.battle.core.subjects import AWAY, FIGHTING, Status, Stay, Subject

_GOES_STALE = frozenset({"down", "walking", "returning", "release_due"})
WHEN_TIME_IS_UP: dict[Status, Status] = {
    "down": "walking",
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
        case "down" | "treating" | "descending":
            return work_ends(state.pauses, clock)
        case "removed":
            return clock.since + clock.length
    return None


def catch_up(state: State, subject: Subject, at: int) -> None:
    """Meets his deadline if it has come. Nobody is looked at until an action names him, or the replay ends."""
    following = WHEN_TIME_IS_UP.get(subject.status)
    due = deadline(state, subject) if following else None
    if following and due is not None and due <= at:
        subject.medic = subject.reason = None
        subject.treatments += subject.status == "treating"
        _enter(state, subject, "out" if subject.out else "off_field" if subject.left_play else following, due, None)


def subject_named(context: Context, name: str, *, listed: bool = True) -> Subject:
    """The subject that an action names, brought up to its time."""
    state = context.state
    subject_id = id_of(state.aliases, name)
    subject = state.subjects.get(subject_id)
    if subject is None:
        subject = Subject(subject_id, subject_id, number_of(state.aliases, subject_id), listed=False)
        state.subjects[subject_id] = subject
    subject.listed |= listed
    catch_up(state, subject, context.at)
    if subject.status in _GOES_STALE and _is_stale(context, subject):
        subject.clock = subject.reason = subject.cause = subject.cause_device = None
        _enter(state, subject, "in_play", context.at, None)
    return subject


def _is_stale(context: Context, subject: Subject) -> bool:
    """A man who is bleeding out has a deadline instead."""
    old = time_in_status(context, subject) >= context.state.replay_version.stale_after
    return old and not (subject.status == "down" and subject.clock)


def time_in_status(context: Context, subject: Subject) -> int:
    return 0 if subject.since is None else context.at - subject.since


def become(
    context: Context,
    subject: Subject,
    status: Status,
    clock: Clock | None = None,
    stay: Stay | None = None,
    reason: str | None = None,
) -> None:
    """The action gives him a new status. A man with no life left stays `out`, except while he is ejected."""
    if subject.out and status != "removed":
        if subject.status == "out":
            return
        status = "out"
    subject.clock, subject.stay, subject.reason, subject.medic = clock, stay, reason, None
    subject.cause, subject.cause_device = context.action.id, context.action.device
    subject.fought |= status not in FIGHTING and status not in AWAY
    _enter(context.state, subject, status, context.at, context.action.id)
    if status != "in_play":
        for hook in context.status_hooks:
            hook(context, subject)


def check_in(context: Context, subject: Subject) -> None:
    """A wait at the CCP that he left unfinished resumes."""
    if subject.status == "removed" and context.stopped_by("removed", subject):
        return
    subject.presence, subject.left_play = "checked_in", False
    if subject.status == "off_field" and subject.stay and subject.clock:
        due = wait_ends(context.state.pauses, subject.clock)
        if due is None or due > context.at:
            become(context, subject, "at_ccp", subject.clock, subject.stay)
    if subject.status in AWAY:
        become(context, subject, "in_play")


def _enter(state: State, subject: Subject, status: Status, at: int, cause: str | None) -> None:
    subject.status, subject.since = status, at
    ccp = subject.stay.ccp if subject.stay and status != "off_field" else None
    state.changes.append(Change(subject.id, status, at, subject.side, ccp, cause))
