"""How far a lane is cleared, yard by yard. Every method works on the nearest yard that is still mined."""

import dataclasses
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Literal

from umpire.battle.core.clocks import Clock, Pause, work_ends
from umpire.battle.core.state import PRIVATE


@dataclass(slots=True)
class Clearer:
    subject: str
    method: Literal["detector", "probing"]
    clock: Clock = dataclasses.field(metadata=PRIVATE)
    """From when he joined, for the length of one square."""
    squares: int = 0
    due_at: int | None = None


@dataclass(slots=True)
class Lane:
    id: str
    field: str
    taped: bool = dataclasses.field(metadata=PRIVATE)
    width_yd: int
    square_yd: int
    cleared: list[int]
    """A number for each yard of depth from the near edge, with a bit for each cleared yard from the left."""
    clearers: list[Clearer]
    rounds: int = 0
    """Small-arms rounds towards the next patch."""
    open: bool = False
    opens_at: int | None = None
    """When it opened, or will at this rate."""


def work_lane(pauses: Sequence[Pause], lane: Lane, until: int | None) -> None:
    """Clears every square that is finished by `until`; with None, every square that ever will be at this rate.

    Each clearer finishes whole squares at his own rate, and loses a part-square if he stops.
    """
    # Among real mines there is no set time (V.2.1).
    if not lane.taped:
        return
    while lane.clearers:
        for clearer in lane.clearers:
            clearer.due_at = work_ends(pauses, clearer.clock, clearer.squares + 1)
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


def forecast(pauses: Sequence[Pause], lane: Lane) -> int | None:
    if lane.open:
        return lane.opens_at
    trial = replace(lane, cleared=[*lane.cleared], clearers=[replace(c) for c in lane.clearers], opens_at=None)
    work_lane(pauses, trial, None)
    return trial.opens_at


def nearest_mined(lane: Lane) -> tuple[int, int] | None:
    """Yards from the left and from the near edge, or None if the lane is clear."""
    whole_row = (1 << lane.width_yd) - 1
    for y, row in enumerate(lane.cleared):
        if row != whole_row:
            return next(x for x in range(lane.width_yd) if not row >> x & 1), y
    return None


def clear_square(lane: Lane) -> None:
    if spot := nearest_mined(lane):
        side = lane.square_yd
        _clear(lane, spot[0] // side * side, spot[1] // side * side, side, side)


def clear_patch(lane: Lane, width: int, depth: int) -> None:
    if spot := nearest_mined(lane):
        _clear(lane, *spot, width, depth)


def clear_crater(lane: Lane, radius: int) -> None:
    """Clears each yard whose middle is in the circle, placed as deep as it can be. The sums are in half-yards."""
    spot = nearest_mined(lane)
    if spot is None:
        return
    x, y = spot
    reach = (2 * radius) ** 2
    centre_x = 2 * x + min(2 * radius, lane.width_yd - x)
    centre_y = 2 * y + 2
    while (centre_x - 2 * x - 1) ** 2 + (centre_y - 2 * y + 1) ** 2 <= reach:
        centre_y += 2
    for row in range(y, min(len(lane.cleared), y + 2 * radius)):
        for column in range(lane.width_yd):
            if (2 * column + 1 - centre_x) ** 2 + (2 * row + 1 - centre_y) ** 2 <= reach or (column, row) == spot:
                lane.cleared[row] |= 1 << column


def _clear(lane: Lane, x: int, y: int, width: int, depth: int) -> None:
    yards = ((1 << min(width, lane.width_yd - x)) - 1) << x
    for row in range(y, min(len(lane.cleared), y + depth)):
        lane.cleared[row] |= yards
