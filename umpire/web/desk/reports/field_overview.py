"""The head referee's overview, from which the desk also closes incidents and sends notices."""

from flask import Blueprint, g, request

from umpire.battle.features.staff_messages import AUDIENCES
from umpire.fields.inputs import InputError, Json
from umpire.reports.field_overview import build_overview
from umpire.services.boards import read_board
from umpire.services.log_append import record_drafts
from umpire.services.reports import read_snapshot, read_state
from umpire.services.scenarios import read_scenarios
from umpire.web.desk.forms import Page, done, filled_values, form_values, page, showing_errors

blueprint = Blueprint("field_overview", __name__)


@blueprint.route("/events/<id:event_id>/field-overview", methods=["GET", "POST"])
def show(event_id: str) -> Page:
    if not read_scenarios(event_id):
        return page("reports/no_scenario.html", title="Field overview", section="Field overview")
    if request.method == "POST":
        with showing_errors({"text": "Notice", "audience": "For"}):
            draft, message = _draft()
            record_drafts(g.caller, [draft])
            return done(message, ".show", event_id=event_id)
    board, _ = read_board(g.caller, None)
    _, state = read_state(g.caller, board.scenario.id, None)
    overview = build_overview(read_snapshot(g.caller), state)
    return page("reports/field_overview.html", board=board, overview=overview, audiences=AUDIENCES)


def _draft() -> tuple[Json, str]:
    match request.form.get("do"):
        case "send":
            draft = {"kind": "staff_message_sent", **form_values("text"), **filled_values("audience")}
            return draft, "The notice is saved. A phone gets it only when it next syncs."
        case "withdraw":
            return {
                "kind": "undone",
                "action": request.form.get("action_id"),
            }, "Withdrawn. Phones drop it when they next sync."
        case "close":
            message = "The incident is closed. The roll call keeps its note, and can reopen it."
            return {"kind": "incident_closed", **form_values("incident")}, message
    raise InputError("", "This form did not say what to record.")
