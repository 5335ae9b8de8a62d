"""Clearing a lane by hand. Each clearer finishes whole squares at his own rate, and loses a part-square if he stops."""

from dataclasses import replace

from umpire.battle.core.clocks import work_ends
from umpire.battle.core.state import State
from umpire.battle.core.subjects import Subject
from umpire.battle.features.lane_progress import clear_square, nearest_mined
from umpire.battle.things import Lane


def work_lane(state: State, lane: Lane, until: int | None) -> None:
    """Clears every square that is finished by `until`; with None, every square that ever will be at this rate."""
    # Among real mines there is no set time (V.2.1).
    if not state.minefields[lane.field].taped:
        return
    while lane.clearers:
        for clearer in lane.clearers:
            clearer.due_at = work_ends(state.pauses, clearer.clock, clearer.squares + 1)
        dues = [(clearer.due_at, place) for place, clearer in enumerate(lane.clearers) if clearer.due_at is not None]
        if not dues:
            return
        due, place = min(dues)
        if until is not None and due > until:
            return
        lane.clearers[place].squares += 1
        clear_square(lane)
        open_if_clear(lane, due)


def open_if_clear(lane: Lane, at: int) -> None:
    if not lane.open and nearest_mined(lane) is None:
        lane.open, lane.opens_at, lane.clearers = True, at, []


def leave_lane(state: State, man: Subject, at: int) -> None:
    if lane := state.lanes.get(man.lane or ""):
        work_lane(state, lane, at)
        lane.clearers = [clearer for clearer in lane.clearers if clearer.subject != man.id]
    man.lane = None


def forecast(state: State, lane: Lane) -> int | None:
    if lane.open:
        return lane.opens_at
    trial = replace(lane, cleared=[*lane.cleared], clearers=[replace(c) for c in lane.clearers], opens_at=None)
    work_lane(state, trial, None)
    return trial.opens_at
