"""An event's name, emergency card, sides and CCPs; and deleting it."""

from flask import Blueprint, Response, g, request

from umpire.rules.inputs import InputError, Json
from umpire.web.desk.events import zone_choices
from umpire.web.desk.forms import Page, done, page, showing_faults, typed
from umpire.web.jobs.archive import export_file
from umpire.web.jobs.events import change_event, delete_event
from umpire.web.schemas import EventChanges, checked

blueprint = Blueprint("details", __name__, url_prefix="/events/<id:event_id>")


@blueprint.route("/details", methods=["GET", "POST"])
def edit(event_id: str) -> Page:
    if request.method == "POST":
        with showing_faults({"timezone": "Time zone", "ccps": "CCPs"}):
            sides = _rows("side", "name")
            if len(sides) < 2:
                raise InputError("sides", "a battle needs at least two, so nothing was saved")
            kept = {side.get("id") for side in sides}
            changes = {
                **typed("name", "timezone"),
                "emergency": typed("telephone", "first_aid", "ambulance"),
                "sides": sides,
                "ccps": [ccp for ccp in _rows("ccp", "name", "side", "location") if ccp["side"] in kept],
            }
            change_event(event_id, checked(EventChanges(), changes))
            return done("Saved. Phones get it when they next sync.", ".edit", event_id=event_id)
    return page("desk/details.html", zones=zone_choices())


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


def _rows(what: str, *columns: str) -> list[Json]:
    """The form has a row for each side or CCP, and an empty one. A row whose name is empty is dropped."""
    rows = []
    for place, known_id in enumerate(request.form.getlist(f"{what}-id")):
        row = {column: request.form.get(f"{what}-{place}-{column}", "").strip() for column in columns}
        if row["name"]:
            rows.append({**row, "id": known_id} if known_id else row)
    return rows
