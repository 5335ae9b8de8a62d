import pytest

from umpire.fields.inputs import InputError
from umpire.fields.times import parse_time
from umpire.reports.plan_clock import PlanClock

# The clocks go back in the night.
SATURDAY = PlanClock(parse_time("2026-10-24T10:00:20+01:00"), 300, "Europe/London")
TYPED = {
    "0": 0,
    " 90 min": 90,
    "10:00": 0,
    "14.30": 270,
    "2:30 PM": 270,
    "12pm": 120,
    "Sat 1130": 90,
    "sunday 9:00": 1440,
}


@pytest.mark.parametrize(("typed", "minute"), TYPED.items())
def test_a_time_is_minutes_or_by_the_clock(typed, minute):
    assert SATURDAY.read(typed, "minute") == minute


@pytest.mark.parametrize("typed", ["", "soon", "-5", "1.5", "25:00", "10:61", "13pm", "Xyz 10:00", "٣", "9" * 50])
def test_any_other_time_is_refused(typed):
    with pytest.raises(InputError, match="must be minutes from the start"):
        SATURDAY.read(typed, "minute")


def test_an_earlier_clock_time_is_the_next_day_only_if_play_lasts_until_then():
    with pytest.raises(InputError, match=r"before the start, at 10:00\. For the next day, write Sun 09:00"):
        SATURDAY.read("0900", "minute")
    assert PlanClock(SATURDAY.starts_at, 1800, "Europe/London").read("09:00", "minute") == 1440


def test_a_time_names_its_day_unless_that_is_the_first():
    assert [SATURDAY.time(minute) for minute in (90, 1440, 20_000)] == ["11:30", "Sun 09:00", "7 Nov 06:20"]
