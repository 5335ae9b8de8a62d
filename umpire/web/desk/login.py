"""Signing in and out."""

import re

from flask import Blueprint, g, redirect, request, url_for
from werkzeug import Response

from umpire.services.sign_in import keep_signed_in, sign_in, sign_out
from umpire.web.desk.forms import Page, done, page, showing_errors
from umpire.web.desk.guard import check_form
from umpire.web.desk.submissions import finish_submission, submission_secret

blueprint = Blueprint("login", __name__)
blueprint.after_request(finish_submission)


@blueprint.before_request
def _check_form() -> Response | None:
    answer = check_form()
    # A browser drops the first answer to a double click, and the cookie with it. The code may be good only once.
    if "repeated" in g and request.endpoint == "desk.login.enter":
        keep_signed_in(submission_secret())
    return answer


@blueprint.route("/sign-in", methods=["GET", "POST"])
def enter() -> Page:
    """A link only fills the code in: a chat's preview of it must not use the code up."""
    if request.method == "POST":
        with showing_errors():
            sign_in(request.form.get("code", ""), submission_secret())
            wanted = request.args.get("next", "")
            ours = re.fullmatch(r"/desk(/[\w-]+)+", wanted, re.ASCII)
            return redirect(wanted if ours else url_for("desk.events.index"), 303)
    return page("desk/sign_in.html")


@blueprint.post("/sign-out")
def leave() -> Page:
    sign_out()
    return done("You have signed out.", ".enter")
