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
