"""The geometry of a chart of counts over time. A template draws it."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import count
from typing import NamedTuple

from umpire.fields.times import MINUTE

# Small enough that the lettering is still legible when the chart is as narrow as a phone.
WIDTH, HEIGHT = 360, 190
LEFT, RIGHT, TOP, BOTTOM = 42, 342, 10, 166
_MOST_TICKS = 5
_TICK_MINUTES = (1, 5, 10, 15, 30, 60, 120, 180, 360, 720, 1440)


class AxisTick(NamedTuple):
    place: float
    value: int


@dataclass(frozen=True)
class Plot:
    paths: list[str]
    counts: list[AxisTick]
    times: list[AxisTick]
    width: int = WIDTH
    height: int = HEIGHT
    left: int = LEFT
    right: int = RIGHT
    bottom: int = BOTTOM

    @property
    def spans_days(self) -> bool:
        """Its ticks are whole days apart, so they need no clock time."""
        return len(self.times) > 1 and self.times[1].value - self.times[0].value >= 1440 * MINUTE


def plot(series: Sequence[Sequence[int]], start: int, step: int, utc_offset: int) -> Plot:
    """A stepped line for each series. Times are in milliseconds, and the ticks fall on round local times."""
    steps, lowest, highest = len(series[0]) - 1, min(0, *map(min, series)), max(0, *map(max, series))
    gaps = (10**power * n for power in count() for n in (1, 2, 5))
    gap: int = next(each for each in gaps if each * _MOST_TICKS >= highest - lowest)
    bottom = lowest // gap * gap
    top = max(bottom + gap, -(-highest // gap) * gap)

    def x(elapsed: int) -> float:
        return round(LEFT + (RIGHT - LEFT) * elapsed / (steps * step), 1)

    def y(value: int) -> float:
        return round(BOTTOM - (BOTTOM - TOP) * (value - bottom) / (top - bottom), 1)

    def path(values: Sequence[int]) -> str:
        turns = (f"H{x(n * step)}V{y(values[n])}" for n in range(1, len(values)) if values[n] != values[n - 1])
        return f"M{LEFT} {y(values[0])}{''.join(turns)}H{RIGHT}"

    return Plot(
        paths=[path(values) for values in series],
        counts=[AxisTick(y(value), value) for value in range(bottom, top + 1, gap)],
        times=[AxisTick(x(at - start), at) for at in _round_times(start, steps * step, utc_offset)],
    )


def _round_times(start: int, length: int, utc_offset: int) -> range:
    needed = -(-length // (_MOST_TICKS * MINUTE))
    gap = MINUTE * next((minutes for minutes in _TICK_MINUTES if minutes >= needed), -(-needed // 1440) * 1440)
    return range(start + -(start + utc_offset) % gap, start + length + 1, gap)
