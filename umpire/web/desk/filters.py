"""What the desk's templates call to show times, posts and colours. Times are in the event's own zone."""

import re
from collections.abc import Iterable
from datetime import UTC, datetime
from typing import Any
from zoneinfo import ZoneInfo

from flask import g, request

from umpire.battle.core.posts import post_of
from umpire.fields.inputs import InputError
from umpire.fields.times import MINUTE, in_zone
from umpire.services import clock

_DAYS_IN_A_WEEKEND = 3


def local(at: int) -> datetime:
    return in_zone(at, g.event.timezone)


def day_and_time(at: int) -> str:
    moment = local(at)
    return f"{moment:%a} {moment.day} {moment:%b}, {moment:%H:%M}"


def clock_time(at: int, beside: int | None = None) -> str:
    """With the day too, if that is not the day of `beside`; and with the date, if the day would not say which."""
    moment = local(at)
    days_apart = 0 if beside is None else abs((moment.date() - local(beside).date()).days)
    if days_apart > _DAYS_IN_A_WEEKEND:
        return day_and_time(at)
    return f"{moment:%a %H:%M}" if days_apart else f"{moment:%H:%M}"


def minutes_until(at: int, now: int) -> int:
    """Rounded up, so that nobody is shown as due before he is."""
    return -((now - at) // MINUTE)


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


def post_name(role: str, ccp_id: str | None) -> str:
    ccps = {ccp["id"]: ccp["name"] for ccp in g.event.ccps}
    return f"{role.capitalize()}, {ccps.get(ccp_id, ccp_id)}" if ccp_id else role.capitalize()


def post_of_phone(device_id: str) -> str:
    post = post_of(device_id)
    return post_name(post.role, post.ccp)


def dialled(text: str) -> str:
    """The first number in the text, as digits and a plus alone. The phone's twin is `lib/telephone.ts`."""
    number = re.search(r"\+?[0-9][0-9\s().-]*", text.replace("(0)", "") if "+" in text else text)
    return re.sub("[^0-9+]", "", number[0]) if number else ""


def colour_mode() -> str:
    """It is kept in a cookie, so that a page never flashes white before turning dark."""
    chosen = request.cookies.get("colours")
    return chosen if chosen in ("sun", "night") else "paper"


def options(items: Iterable[Any], prefix: str = "") -> dict[str, str]:
    """Names by id, for a select control."""
    named = (item if isinstance(item, dict) else vars(item) for item in items)
    return {item["id"]: prefix + item["name"] for item in named}


FILTERS = (age, clock_time, day_and_time, dialled, for_input, minutes_until, options, post_of_phone)
