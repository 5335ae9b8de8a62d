"""A lane's ground, yard by yard. Every method works on the nearest yard that is still mined."""

from umpire.battle.things import Lane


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
