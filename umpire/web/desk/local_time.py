"""The desk shows and takes times in the event's own zone."""

from datetime import UTC, datetime
from zoneinfo import ZoneInfo

from flask import g

from umpire.battle.times import MINUTE
from umpire.paperwork.zones import in_zone
from umpire.rules.inputs import InputError
from umpire.web import clock


def local(at: int) -> datetime:
    return in_zone(at, g.event.timezone)


def day_and_time(at: int) -> str:
    moment = local(at)
    return f"{moment:%a} {moment.day} {moment:%b}, {moment:%H:%M}"


def for_input(at: int | None) -> str:
    return "" if at is None else local(at).replace(tzinfo=None).isoformat(timespec="minutes")


def from_input(text: str, field: str) -> str:
    """What a date-and-time control sends, as RFC 3339."""
    try:
        moment = datetime.fromisoformat(text).replace(tzinfo=ZoneInfo(g.event.timezone))
        return moment.astimezone(UTC).isoformat()
    except (ValueError, OverflowError):
        raise InputError(field, "must be a date and a time, such as 2026-06-06 10:00") from None


def age(at: int) -> str:
    minutes = (clock.now() - at) // MINUTE
    if minutes < 1:
        return "just now"
    return f"{minutes} min ago" if minutes < 90 else day_and_time(at)
