"""How far a lane is cleared, yard by yard. Every method works on the nearest yard that is still mined."""

import dataclasses
from bisect import bisect_left
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import islice
from typing import Literal

from umpire.battle.core.clocks import Clock, Pause, time_worked, work_ends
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


def work_lane(pauses: Sequence[Pause], lane: Lane, until: int) -> None:
    """Clears every square that is finished by `until`.

    Each clearer finishes whole squares at his own rate, and loses a part-square if he stops.
    """
    # Among real mines there is no set time (V.2.1).
    if not (lane.taped and lane.clearers):
        return
    opens_at = None
    if finished := _newly_finished(pauses, lane, until):
        squares = list(islice(_mined_squares(lane), finished + 1))
        opens_at = forecast(pauses, lane) if len(squares) <= finished else None
        for x, y in squares[:finished]:
            _clear(lane, x, y, lane.square_yd, lane.square_yd)
    for clearer in lane.clearers:
        clearer.squares = _finished(pauses, clearer, until)
        clearer.due_at = work_ends(pauses, clearer.clock, clearer.squares + 1)
    if opens_at is not None:
        open_if_clear(lane, opens_at)


def _finished(pauses: Sequence[Pause], clearer: Clearer, until: int) -> int:
    return time_worked(pauses, clearer.clock, until) // clearer.clock.length


def _newly_finished(pauses: Sequence[Pause], lane: Lane, until: int) -> int:
    return sum(_finished(pauses, clearer, until) - clearer.squares for clearer in lane.clearers)


def _mined_squares(lane: Lane) -> Iterator[tuple[int, int]]:
    """The near left corner of each square that has a mined yard, in the order of their nearest such yards."""
    side, whole_row = lane.square_yd, (1 << lane.width_yd) - 1
    for top in range(0, len(lane.cleared), side):
        done = 0
        for row in lane.cleared[top : top + side]:
            while mined := whole_row & ~(row | done):
                left = ((mined & -mined).bit_length() - 1) // side * side
                done |= ((1 << side) - 1) << left
                yield left, top


def open_if_clear(lane: Lane, at: int) -> None:
    if not lane.open and nearest_mined(lane) is None:
        lane.open, lane.opens_at, lane.clearers = True, at, []


def forecast(pauses: Sequence[Pause], lane: Lane) -> int | None:
    """When the lane opened, or will at this rate."""
    if lane.open or not (lane.taped and lane.clearers):
        return lane.opens_at if lane.open else None
    left = sum(1 for _ in _mined_squares(lane))
    ends = (_last_square_ends(pauses, lane, clearer, left) for clearer in lane.clearers)
    return min((at for at in ends if at is not None), default=None)


def _last_square_ends(pauses: Sequence[Pause], lane: Lane, clearer: Clearer, left: int) -> int | None:
    """The first time that he finishes a square with `left` more finished in all. None if a pause stops him first."""

    def is_enough(squares: int) -> bool:
        at = work_ends(pauses, clearer.clock, squares)
        return at is None or _newly_finished(pauses, lane, at) >= left

    squares = bisect_left(range(clearer.squares + left), True, clearer.squares + 1, key=is_enough)
    return work_ends(pauses, clearer.clock, squares)


def nearest_mined(lane: Lane) -> tuple[int, int] | None:
    """Yards from the left and from the near edge, or None if the lane is clear."""
    whole_row = (1 << lane.width_yd) - 1
    for y, row in enumerate(lane.cleared):
        if row != whole_row:
            return next(x for x in range(lane.width_yd) if not row >> x & 1), y
    return None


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
