"""The formation briefing and the paper fallback."""

from flask import Blueprint, g, redirect, request, url_for

from umpire.fields.inputs import InputError, Json
from umpire.services.log_append import record_drafts
from umpire.services.reports import read_briefing, read_snapshot
from umpire.web.desk.forms import Page, done, form_values, page, showing_errors

blueprint = Blueprint("briefing", __name__)


@blueprint.get("/events/<id:event_id>/briefing")
def next_due(event_id: str) -> Page:
    periods = list(read_snapshot(g.caller).periods.values())
    if not periods:
        return page("reports/no_scenario.html", title="Briefing", section="Briefing")
    due = next((period for period in periods if period.phase != "over"), periods[-1])
    return redirect(url_for(".show", scenario_id=due.id))


@blueprint.route("/scenarios/<id:scenario_id>/briefing", methods=["GET", "POST"])
def show(scenario_id: str) -> Page:
    if request.method == "POST":
        with showing_errors({"by": "Operations Officer"}):
            draft, message = _draft()
            record_drafts(g.caller, [{**draft, "scenario": scenario_id}])
            return done(message, ".show", scenario_id=scenario_id)
    event = read_snapshot(g.caller)
    return page("reports/briefing.html", briefing=read_briefing(event, scenario_id), periods=event.periods.values())


@blueprint.get("/scenarios/<id:scenario_id>/paper")
def paper(scenario_id: str) -> Page:
    event = read_snapshot(g.caller)
    club = event.setup.scenarios[scenario_id].house_rules
    citations = club.paragraph_citations if club else {}
    return page("print/fallback.html", briefing=read_briefing(event, scenario_id), citations=citations)


def _draft() -> tuple[Json, str]:
    match request.form.get("do"):
        case "announce":
            return {"kind": "announced"}, "The announcement is ticked off."
        case "approve":
            return {"kind": "approved", **form_values("by")}, "The approval is recorded."
        case "undo":
            return {"kind": "undone", **form_values("action")}, "Undone."
    raise InputError("", "This form did not say what to record.")
