"""A plan's minutes as clock times, and the times that an organiser types as minutes."""

import re
from dataclasses import dataclass
from datetime import datetime, timedelta

from umpire.fields.inputs import InputError, quoted
from umpire.fields.times import MINUTE, SECOND, in_zone

_DAYS = ("monday", "tuesday", "wednesday", "thursday", "friday", "saturday", "sunday")
_MINUTES = re.compile(r"\+?(0|[1-9][0-9]{0,8}|0[0-9]) ?(?:min|mins|minutes?)?")
_CLOCK = re.compile(r"(?:([a-z]{3,9}) ?)?([0-9]{1,2})(?:[:.]?([0-5][0-9]))? ?(am|pm)?")


@dataclass(frozen=True)
class PlanClock:
    starts_at: int
    """The real start, or the planned one until that is recorded."""
    length: int | None
    """In minutes, as planned."""
    timezone: str

    def time(self, minute: int) -> str:
        """With the day, if that is not the first."""
        moment = self._moment(minute)
        days = (moment.date() - self._moment(0).date()).days
        if days >= len(_DAYS):
            return f"{moment.day} {moment:%b %H:%M}"
        return f"{moment:%a %H:%M}" if days else f"{moment:%H:%M}"

    def both(self, minute: int) -> str:
        return f"{self.time(minute)} (minute {minute})"

    def read(self, typed: str, field: str) -> int:
        """Takes minutes, such as 90, or a clock time, such as 14:30, 2:30 pm or Sun 09:00."""
        text = " ".join(typed.lower().split())
        if minutes := _MINUTES.fullmatch(text):
            return int(minutes[1])
        start = self._moment(0)
        day, hour, minute = _read_clock(text, field)
        moment = start.replace(hour=hour, minute=minute, second=0, microsecond=0)
        if day is not None:
            moment += timedelta(days=(day - start.weekday()) % len(_DAYS))
        if (found := self._minute_of(moment)) >= 0:
            return found
        next_day = moment + timedelta(days=1)
        if day is None and self._minute_of(next_day) <= (self.length or 0):
            return self._minute_of(next_day)
        problem = f"{quoted(typed)} is before the start, at {start:%H:%M}. For the next day, write {next_day:%a %H:%M}"
        raise InputError(field, problem)

    def _moment(self, minute: int) -> datetime:
        return in_zone(self.starts_at + minute * MINUTE, self.timezone)

    def _minute_of(self, moment: datetime) -> int:
        return int(moment.timestamp()) * SECOND // MINUTE - self.starts_at // MINUTE


def _read_clock(text: str, field: str) -> tuple[int | None, int, int]:
    """The day of the week, if given, the hour and the minute."""
    if found := _CLOCK.fullmatch(text):
        word, hour, minute, half = found[1], int(found[2]), int(found[3] or 0), found[4]
        day = next((place for place, name in enumerate(_DAYS) if word and name.startswith(word)), None)
        if (day is not None or not word) and (1 <= hour <= 12 if half else hour < 24):
            return day, hour % 12 + 12 * (half == "pm") if half else hour, minute
    problem = "must be minutes from the start, such as 90, or a clock time, such as 14:30 or Sun 09:00"
    raise InputError(field, f"{problem}, not {quoted(text)}" if text else problem)
