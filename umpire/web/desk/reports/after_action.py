"""The after-action report, its result alone, one man's timeline, and the exports."""

from collections.abc import Iterable, Sequence
from datetime import timedelta

from flask import Blueprint, Response, g, request

from umpire.fields.inputs import Json
from umpire.fields.times import MINUTE
from umpire.reports.after_action import build_report
from umpire.reports.charts import Plot, plot
from umpire.reports.event_snapshot import EventSnapshot
from umpire.reports.member_removal import with_records
from umpire.reports.result import total_result
from umpire.reports.timeline import build_timeline, find_subjects
from umpire.services.errors import ConflictError
from umpire.services.log_append import record_drafts
from umpire.services.recovery import read_removed
from umpire.services.reports import read_snapshot
from umpire.web.desk.filters import local
from umpire.web.desk.forms import Page, done, page
from umpire.web.responses import spreadsheet_download

blueprint = Blueprint("after_action", __name__, url_prefix="/events/<id:event_id>")
_MOST_CHOICES = 50


@blueprint.get("/report")
def report(event_id: str) -> Page:
    event = read_snapshot(g.caller)
    removed = with_records(event, read_removed(event_id))
    return page("reports/report.html", report=build_report(event), removed=removed, **_for_result_sheet(event))


@blueprint.get("/result")
def result(event_id: str) -> Page:
    """Of the whole event, or of one `scenario`."""
    event = read_snapshot(g.caller)
    report, only = build_report(event), request.args.get("scenario")
    scored = report.result.scenarios if report.result else []
    shown = total_result([each for each in scored if each.scenario.id == only]) if only else report.result
    return page("reports/result.html", result=shown, at=report.at, scored=scored, only=only, **_for_result_sheet(event))


def _for_result_sheet(event: EventSnapshot) -> Json:
    return {"chart_of": _chart_of, "forgotten_end": event.forgotten_end}


@blueprint.post("/result/end")
def end_as_planned(event_id: str) -> Page:
    """Dated at the planned end, so that nothing scores for the time since."""
    event = read_snapshot(g.caller)
    period = event.periods.get(request.form.get("scenario", ""))
    ends_at = event.forgotten_end(period.id) if period else None
    if not period or (ends_at is None and event.state(period.id).ended_at is None):
        raise ConflictError("That scenario is not past its planned end, so a referee must end it.")
    if ends_at is not None:
        record_drafts(g.caller, [{"kind": "scenario_ended"}], period.id, at=ends_at)
    return done(f"{period.name} has ended.", ".result", event_id=event_id)


@blueprint.get("/timeline")
def timeline(event_id: str) -> Page:
    event, who = read_snapshot(g.caller), request.args.get("who", "").strip()
    found = find_subjects(event, who) if who else []
    return page(
        "reports/timeline.html",
        who=who,
        timeline=build_timeline(event, found[0]) if len(found) == 1 else None,
        found=len(found),
        choices=[event.named(subject) for subject in found[:_MOST_CHOICES]],
    )


@blueprint.get("/exports/<any(log, roster):what>.<any(csv, xlsx):ending>")
def export(event_id: str, what: str, ending: str) -> Response:
    return spreadsheet_download(g.caller, what, ending)


def _chart_of(lines: Iterable[Sequence[int]], starts_at: int, step_minutes: int) -> Plot:
    utc_offset = (local(starts_at).utcoffset() or timedelta()) // timedelta(milliseconds=1)
    return plot(list(lines), starts_at, step_minutes * MINUTE, utc_offset)
