"""Signing in and out."""

import re

from flask import Blueprint, redirect, request, url_for

from umpire.web.desk.forms import Page, done, page, showing_faults
from umpire.web.desk.guard import check_csrf
from umpire.web.sign_in import sign_in, sign_out

blueprint = Blueprint("door", __name__)
blueprint.before_request(check_csrf)


@blueprint.route("/sign-in", methods=["GET", "POST"])
def enter() -> Page:
    """A link only fills the code in: a chat's preview of it must not use the code up."""
    if request.method == "POST":
        with showing_faults():
            sign_in(request.form.get("code", ""))
            wanted = request.args.get("next", "")
            ours = re.fullmatch(r"/desk(/[\w-]+)+", wanted, re.ASCII)
            return redirect(wanted if ours else url_for("desk.events.index"), 303)
    return page("desk/sign_in.html")


@blueprint.post("/sign-out")
def leave() -> Page:
    sign_out()
    return done("You have signed out.", ".enter")
