"""What these pages share: their templates' folder, and times as they are spoken."""

from typing import Any

from flask import g, render_template

from umpire.battle.times import MINUTE
from umpire.web.desk.forms import Page
from umpire.web.desk.local_time import local


def page(template: str, **values: Any) -> Page:
    return render_template(f"reports/{template}.html", **values), g.get("status", 200)


def clock_time(at: int, beside: int | None = None) -> str:
    """With the day too, if that is not the day of `beside`."""
    moment = local(at)
    return f"{moment:%H:%M}" if beside is None or local(beside).date() == moment.date() else f"{moment:%a %H:%M}"


def minutes_until(at: int, now: int) -> int:
    """Rounded up, so that nobody is shown as due before he is."""
    return -((now - at) // MINUTE)
