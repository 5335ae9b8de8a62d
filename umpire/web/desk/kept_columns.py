"""Who still owes a check, and erasing the kept columns."""

from flask import Blueprint, g, request

from umpire.battle.core.subjects import name_of
from umpire.fields.inputs import InputError
from umpire.services import kept_columns
from umpire.services.reports import read_snapshot
from umpire.web.desk.forms import Page, done, page, showing_errors

blueprint = Blueprint("kept_columns", __name__, url_prefix="/events/<id:event_id>")


@blueprint.route("/checks", methods=["GET", "POST"])
def checks(event_id: str) -> Page:
    event, columns = read_snapshot(g.caller), kept_columns.read_columns(g.caller)
    men = kept_columns.list_checks(event, columns)
    if request.method == "POST":
        with showing_errors():
            return done(_mark(men), ".checks", event_id=event_id)
    marks = {action.id: action for action in event.standing if action.kind == "check_met"}
    marked = [(marks[check.records[0]], man.who, check) for man in men for check in man.checks if check.records]
    return page(
        "desk/checks.html",
        columns=[column for column in columns if column.kind == "check"],
        owing=[(man, owed) for man in men if (owed := [check for check in man.checks if not check.met])],
        marked=sorted(marked, key=lambda each: -each[0].at),
        author=event.author,
    )


@blueprint.route("/erase-columns", methods=["GET", "POST"])
def erase(event_id: str) -> Page:
    if request.method == "POST":
        kept_columns.erase_columns(event_id)
        message = "The kept columns are erased. Each phone drops them when it next syncs."
        return done(message, "desk.roster.index", event_id=event_id)
    return page("desk/erase_columns.html", columns=kept_columns.read_columns(g.caller))


def _mark(men: list[kept_columns.ManWithChecks]) -> str:
    for man in men:
        for check in man.checks:
            if check.token == request.form.get("met"):
                kept_columns.mark_met(g.caller, [check])
                return f"The check is marked as met for {name_of(man.subject)}."
            if check.token == request.form.get("undo"):
                kept_columns.undo_marks(g.caller, [check])
                return f"The mark is undone for {name_of(man.subject)}."
    raise InputError("", "That man or that check is no longer on the roster.")
