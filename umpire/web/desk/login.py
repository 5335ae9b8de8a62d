"""Signing in and out."""

import re
import secrets

from flask import Blueprint, flash, g, redirect, request, session, url_for
from werkzeug import Response

from umpire.services import sign_in
from umpire.services.errors import UnauthenticatedError
from umpire.web.access import Access, authorise, client_address
from umpire.web.desk.forms import Page, done, page, showing_errors
from umpire.web.desk.guard import check_form
from umpire.web.desk.submissions import finish_submission, submission_secret

blueprint = Blueprint("login", __name__)
blueprint.after_request(finish_submission)


@blueprint.before_request
def _check_form() -> Response | None:
    answer = check_form()
    # A browser drops the first answer to a double click, and the cookie with it. The code may be good only once.
    if "repeated" in g and request.endpoint == "desk.login.show":
        _set_cookie(submission_secret())
    return answer


@blueprint.route("/sign-in", methods=["GET", "POST"])
def show() -> Page:
    """A link only fills the code in: a chat's preview of it must not use the code up."""
    if request.method == "POST":
        with showing_errors():
            _sign_in(request.form.get("code", "").strip())
            wanted = request.args.get("next", "")
            ours = re.fullmatch(r"/desk(/[\w-]+)+", wanted, re.ASCII)
            return redirect(wanted if ours else url_for("desk.events.index"), 303)
    return page("desk/sign_in.html")


@blueprint.get("/launch")
def launch() -> Page:
    """The launcher's link signs in at once. It goes straight to a browser, so no chat previews it."""
    try:
        sign_in.redeem_code(request.args.get("code", ""), client_address(), owner_only=True)
    except UnauthenticatedError:
        if not sign_in.is_token(session.get("token", "")):
            flash("That link has been used, or is over an hour old. Double-click Start Umpire again.", "warning")
    else:
        sign_in.start_session(token := secrets.token_urlsafe(32), None, None)
        _set_cookie(token)
    return redirect(url_for("desk.events.index"), 303)


@blueprint.post("/sign-out")
def sign_out() -> Page:
    if token := session.get("token"):
        sign_in.end_session(token)
    session.clear()
    return done("You have signed out.", ".show")


def _sign_in(code: str) -> None:
    if sign_in.is_token(code):
        grant = authorise(code, Access.ORGANISER).grant
        event_id, device_id = grant.own_event_id, grant.device_id
    else:
        event_id, device_id = sign_in.redeem_code(code, client_address())
    sign_in.start_session(submission_secret(), event_id, device_id)
    _set_cookie(submission_secret())


def _set_cookie(token: str) -> None:
    session.clear()
    session.permanent = True
    session["token"] = token
