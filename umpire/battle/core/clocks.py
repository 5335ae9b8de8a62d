"""A clock is a start and a length. Its deadline is worked out from the pauses, so a pause touches no clock."""

from collections.abc import Sequence
from dataclasses import dataclass

POLICIES = frozenset({"run", "freeze", "revive"})
_FREEZE = frozenset({"freeze"})


@dataclass(frozen=True, slots=True)
class Pause:
    since: int
    until: int | None
    policy: str
    reason: str | None = None


@dataclass(frozen=True, slots=True)
class Clock:
    since: int
    length: int
    pauses_before: int
    """How many pauses were over when it began."""
    wave: int = 0
    """For a wait at the CCP: the gap between waves, or 0."""
    wave_origin: int = 0


def start_clock(pauses: Sequence[Pause], at: int, length: int, wave: int = 0, wave_origin: int = 0) -> Clock:
    still_paused = bool(pauses) and pauses[-1].until is None
    return Clock(at, length, len(pauses) - still_paused, wave, wave_origin)


def work_ends(pauses: Sequence[Pause], clock: Clock, times: int = 1) -> int | None:
    """Treatment, clearing and the like, which stop in every pause. None while frozen."""
    return _served(pauses, clock, clock.length * times, POLICIES)


def time_worked(pauses: Sequence[Pause], clock: Clock, until: int) -> int:
    """How long such work has gone on by `until`."""
    worked = until - clock.since
    for pause in pauses[clock.pauses_before :]:
        worked -= max(0, (until if pause.until is None else min(pause.until, until)) - max(pause.since, clock.since))
    return max(0, worked)


def hold_ends(pauses: Sequence[Pause], clock: Clock) -> int | None:
    """Holds and dead time, which stop only in a pause that freezes."""
    return _served(pauses, clock, clock.length, _FREEZE)


def wait_ends(pauses: Sequence[Pause], clock: Clock) -> int | None:
    """Dead time at the CCP, then the next wave; but no later than the end of a pause that revives."""
    due = hold_ends(pauses, clock)
    if due is not None and clock.wave:
        due += (clock.wave_origin - due) % clock.wave
    for place in range(clock.pauses_before, len(pauses)):
        pause = pauses[place]
        if pause.until is None or (due is not None and due <= pause.until):
            break
        if pause.policy == "revive":
            return pause.until
    return due


def _served(pauses: Sequence[Pause], clock: Clock, length: int, frozen_by: frozenset[str]) -> int | None:
    due = clock.since + length
    for place in range(clock.pauses_before, len(pauses)):
        pause = pauses[place]
        frozen_from = max(pause.since, clock.since)
        if due <= frozen_from:
            break
        if pause.policy in frozen_by:
            if pause.until is None:
                return None
            due += pause.until - frozen_from
    return due
