"""An event's name, emergency card, sides and CCPs; and deleting it."""

from functools import partial

from flask import Blueprint, Response, g, request

from umpire.paperwork.zones import in_zone
from umpire.rules.inputs import InputError, Json
from umpire.store.database import reading
from umpire.web.desk.editing import merge_edits
from umpire.web.desk.events import zone_choices
from umpire.web.desk.forms import Page, done, filled_in, page, showing_faults, typed
from umpire.web.jobs.archive import export_file
from umpire.web.jobs.events import change_event, delete_event
from umpire.web.jobs.scenario_dates import list_unplayed
from umpire.web.schemas import EventChanges, checked, time_zones

blueprint = Blueprint("details", __name__, url_prefix="/events/<id:event_id>")


@blueprint.route("/details", methods=["GET", "POST"])
def edit(event_id: str) -> Page:
    form = partial(page, "desk/details.html", zones=zone_choices(), ways_to_move=_ways_to_move)
    if request.method == "POST":
        with showing_faults({"timezone": "Time zone", "scenarios_keep": "New time zone", "ccps": "CCPs"}):
            merge_edits(form)
            sides = _rows("side", g.event.sides, "name")
            if len(sides) < 2:
                raise InputError("sides", "a battle needs at least two, so nothing was saved")
            kept = {side.get("id") for side in sides}
            changes = {
                **typed("name", "timezone"),
                **filled_in("scenarios_keep"),
                "emergency": typed("telephone", "first_aid", "ambulance"),
                "sides": sides,
                "ccps": [ccp for ccp in _rows("ccp", g.event.ccps, "name", "side", "location") if ccp["side"] in kept],
            }
            if _ways_to_move() and "scenarios_keep" not in changes:
                raise InputError("scenarios_keep", "choose which times the scenarios keep, and save again")
            change_event(event_id, checked(EventChanges(), changes))
            return done("Saved. Phones get it when they next sync.", ".edit", event_id=event_id)
    return form()


@blueprint.get("/export")
def export(event_id: str) -> Response:
    return export_file(event_id)


@blueprint.route("/delete", methods=["GET", "POST"])
def delete(event_id: str) -> Page:
    if request.method == "POST":
        with showing_faults():
            if typed("name")["name"].casefold().split() != g.event.name.casefold().split():
                raise InputError("name", "is not this event's name, so nothing was deleted")
            delete_event(event_id)
            return done(f"{g.event.name} and its personal data are deleted.", "desk.events.index")
    return page("desk/delete_event.html")


def _ways_to_move() -> dict[str, str]:
    """The two meanings of the time zone that was chosen, shown on the first scenario for which they differ."""
    zone = request.form.get("timezone", "")
    if zone == g.event.timezone or zone not in time_zones():
        return {}
    with reading() as connection:
        unplayed = list_unplayed(connection, g.event.id)
    for scenario in unplayed:
        was, would_be = (f"{in_zone(scenario.starts_at, each):%a %H:%M}" for each in (g.event.timezone, zone))
        if was != would_be:
            return {
                "clock_times": f"Same clock times: {was} stays {was}",
                "moments": f"Same moments: {was} becomes {would_be}",
            }
    return {}


def _rows(what: str, stored: list[Json], *columns: str) -> list[Json]:
    """The form has a row for each side or CCP, and an empty one. A row whose name is empty is dropped."""
    rows = []
    for known_id in (*(each["id"] for each in stored), ""):
        row = {column: request.form.get(f"{what}:{known_id}:{column}", "").strip() for column in columns}
        if row["name"]:
            rows.append({**row, "id": known_id} if known_id else row)
    return rows
