import pytest

from umpire.fields.times import MINUTE, format_time, parse_time
from umpire.reports.charts import plot


def test_a_line_steps_where_its_count_changes():
    chart = plot([[0, 0, 2, 4], [0, 0, 0, 0]], 0, MINUTE, 0)
    assert chart.paths == ["M42 166.0H242.0V88.0H342.0V10.0H342", "M42 166.0H342"]


@pytest.mark.parametrize(
    ("highest", "ticks"),
    [(0, [0, 1]), (5, [0, 1, 2, 3, 4, 5]), (11, [0, 5, 10, 15]), (61_000, range(0, 80_001, 20_000))],
)
def test_the_scale_is_in_round_numbers_that_hold_the_highest(highest, ticks):
    assert [tick.value for tick in plot([[0, highest]], 0, MINUTE, 0).counts] == list(ticks)


def test_the_hours_are_those_of_the_events_own_zone():
    chart = plot([[0] * 241], parse_time("2026-06-06T09:50:00+05:30"), MINUTE, 330 * MINUTE)
    assert [format_time(tick.value)[11:16] for tick in chart.times] == ["04:30", "05:30", "06:30", "07:30"]
