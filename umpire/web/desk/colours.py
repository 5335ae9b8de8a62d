"""The desk's colour mode. It is kept in a cookie, so that a page never flashes white before turning dark."""

from flask import request

MODES = ("paper", "sun", "night")


def colour_mode() -> str:
    chosen = request.cookies.get("colours")
    return chosen if chosen in MODES else MODES[0]
