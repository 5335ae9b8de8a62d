"""The sums that work a lane give what clearing it one square at a time gives."""

import random
from copy import deepcopy

from umpire.battle.core.clocks import Clock, Pause, work_ends
from umpire.battle.features.lane_progress import Clearer, Lane, forecast, nearest_mined, open_if_clear, work_lane


def work_square_by_square(pauses, lane, until):
    while lane.clearers:
        for clearer in lane.clearers:
            clearer.due_at = work_ends(pauses, clearer.clock, clearer.squares + 1)
        working = [clearer for clearer in lane.clearers if clearer.due_at is not None and clearer.due_at <= until]
        if not working:
            return
        first = min(working, key=lambda clearer: clearer.due_at)
        first.squares += 1
        left, top = (yards - yards % lane.square_yd for yards in nearest_mined(lane))
        for y in range(top, min(top + lane.square_yd, len(lane.cleared))):
            for x in range(left, min(left + lane.square_yd, lane.width_yd)):
                lane.cleared[y] |= 1 << x
        open_if_clear(lane, first.due_at)


def random_lane(chance):
    width, depth = chance.randint(1, 7), chance.randint(1, 9)
    cleared = [0, *(chance.choice([0, chance.getrandbits(width), 2**width - 1]) for _ in range(depth))]
    clocks = [Clock(chance.randint(0, 10), chance.choice([2, 5, 15]), 0) for _ in range(chance.randint(1, 4))]
    clearers = [Clearer(f"~{place}", "probing", clock) for place, clock in enumerate(clocks)]
    return Lane("lane", "field", True, width, chance.choice([1, 2, 3, 40]), cleared, clearers)


def test_a_lane_is_worked_and_forecast_as_if_square_by_square():
    chance, opened = random.Random(1944), 0
    for _ in range(500):
        lane = random_lane(chance)
        pauses = [Pause(5, 15, "run"), Pause(30, chance.choice([30, 35, 50, None]), "freeze")][: chance.randint(0, 2)]
        expected, at_last = deepcopy(lane), deepcopy(lane)
        work_square_by_square(pauses, at_last, 10**6)
        for until in sorted(chance.sample(range(10, 80), 3)):
            work_lane(pauses, lane, until)
            work_square_by_square(pauses, expected, until)
            assert lane == expected
            assert forecast(pauses, lane) == at_last.opens_at
        opened += lane.open
    assert 0 < opened < 500
