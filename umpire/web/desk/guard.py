"""The checks before every page of the desk: the sign-in, the size limit, CSRF and repeated forms."""

from collections.abc import Callable
from typing import TypeVar

from flask import Blueprint, current_app, g, redirect, request, url_for
from flask_wtf.csrf import validate_csrf
from werkzeug import Response

from umpire.services.errors import MalformedError, NotFoundError, UnauthenticatedError
from umpire.services.events import read_event
from umpire.web.access import desk_caller
from umpire.web.desk.submissions import answer_if_repeat, finish_submission, start_submission

View = TypeVar("View", bound=Callable[..., object])


def guard(blueprint: Blueprint) -> Blueprint:
    """Limits a blueprint's pages to the organiser, and sets `g.caller` and `g.event` for them."""
    blueprint.before_request(_authorise)
    blueprint.after_request(finish_submission)
    blueprint.context_processor(lambda: {"event": g.get("event")})
    return blueprint


def max_body(most_bytes: int) -> Callable[[View], View]:
    """Raises a page's size limit, for a sender who is signed in."""

    def allow(view: View) -> View:
        vars(view)["most_bytes"] = most_bytes
        return view

    return allow


def check_form(event_id: str | None = None) -> Response | None:
    """Refuses a form from another site, and answers one that has been acted on already."""
    if request.method != "POST":
        return None
    try:
        validate_csrf(request.form.get("csrf_token"))
    except ValueError:
        if answer := answer_if_repeat(with_messages=False):
            return answer
        raise MalformedError("This form is out of date, or came from another site. Reload it and try again.") from None
    return start_submission(event_id)


def _authorise() -> Response | None:
    path = request.view_args or {}
    try:
        g.caller = desk_caller(event_id=path.get("event_id"), scenario_id=path.get("scenario_id"))
    except NotFoundError:
        if answer := answer_if_repeat(with_messages=True):
            return answer
        raise
    except UnauthenticatedError:
        return redirect(url_for("desk.login.show", next=request.path if request.method == "GET" else None), 303)
    if most_bytes := getattr(current_app.view_functions[request.endpoint or ""], "most_bytes", None):
        request.max_content_length = request.max_form_memory_size = most_bytes
    event_id = g.caller.event_id if path.keys() & {"event_id", "scenario_id"} else None
    if answer := check_form(event_id):
        return answer
    if event_id:
        g.event = read_event(event_id)
    return None
