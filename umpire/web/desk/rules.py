"""Changing the rulebook's numbers for one scenario."""

from functools import partial
from itertools import groupby
from operator import itemgetter

from flask import Blueprint, request

from umpire.fields.inputs import Json
from umpire.rulebooks.loader import LIVE_BOOK, describe_settings, read_settings
from umpire.services.scenario_rules import read_rules
from umpire.web.desk.editing import merge_edits
from umpire.web.desk.forms import Page, done, page, parse_number, showing_errors

blueprint = Blueprint("rules", __name__)


@blueprint.route("/scenarios/<id:scenario_id>/rules", methods=["GET", "POST"])
def edit(scenario_id: str) -> Page:
    rules = read_rules(scenario_id)
    settings = [setting for setting in describe_settings(LIVE_BOOK) if setting["type"] != "chart"]
    others = (setting for setting in settings if not setting["common"])
    form = partial(
        page,
        "desk/rules.html",
        rules=rules,
        common=[setting for setting in settings if setting["common"]],
        groups=[(group, list(members)) for group, members in groupby(others, itemgetter("group"))],
    )
    if request.method == "POST":
        with showing_errors({setting["name"]: setting["label"] for setting in settings}):
            merge_edits(form)
            given = [setting for setting in settings if setting["name"] in request.form]
            wanted = {setting["name"]: _value(setting, rules.scenario.book) for setting in given}
            return done(rules.change(read_settings(LIVE_BOOK, wanted)), "desk.scenarios.show", scenario_id=scenario_id)
    return form()


def _value(setting: Json, book: Json) -> object:
    """An emptied control goes back to the book."""
    name = setting["name"]
    text = request.form[name].strip()
    if not text:
        return book.get(name)
    if setting["type"] in ("count", "measure"):
        return parse_number(text, name)
    return text == "yes" if setting["type"] == "flag" else text
