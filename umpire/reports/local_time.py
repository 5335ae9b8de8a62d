"""Papers give times in the event's own zone."""

from datetime import UTC, datetime, timedelta
from zoneinfo import ZoneInfo

_EPOCH = datetime(1970, 1, 1, tzinfo=UTC)


def in_zone(at: int, timezone: str) -> datetime:
    """UTC serves for the few hours at either end of the calendar that the zone cannot hold."""
    moment = _EPOCH + timedelta(milliseconds=at)
    try:
        return moment.astimezone(ZoneInfo(timezone))
    except OverflowError:
        return moment


def at_clock_time(moment: datetime, timezone: str) -> int:
    """When a zone's clocks show the date and time that `moment` shows."""
    return (moment.replace(tzinfo=ZoneInfo(timezone)) - _EPOCH) // timedelta(milliseconds=1)
