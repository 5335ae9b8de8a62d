"""The staff list: who has which post, radio channel and telephone."""

from functools import partial

from flask import Blueprint, g, request

from umpire.fields.inputs import InputError, Json
from umpire.services.events import change_event
from umpire.services.schemas import MOST_STAFF, EventChanges, checked
from umpire.web.desk.editing import merge_edits
from umpire.web.desk.forms import Page, done, page, showing_errors

blueprint = Blueprint("staff_list", __name__, url_prefix="/events/<id:event_id>")
_COLUMNS = ("name", "post", "channel", "telephone")
_EMPTY_ROWS = 4


@blueprint.route("/staff-list", methods=["GET", "POST"])
def edit(event_id: str) -> Page:
    stored = g.event.emergency.get("staff", [])
    rows: list[Json] = [*stored, *[{}] * _EMPTY_ROWS][:MOST_STAFF]
    form = partial(page, "desk/staff_list.html", rows=rows)
    if request.method == "POST":
        with showing_errors({"channel": "Radio channel"}):
            merge_edits(form)
            card = {**g.event.emergency, "staff": _typed_rows(len(rows))}
            change_event(event_id, checked(EventChanges(), {"emergency": card}))
            return done("Saved. Phones get it when they next sync.", ".edit", event_id=event_id)
    return form()


def _typed_rows(count: int) -> list[Json]:
    rows = [
        {column: request.form.get(f"{place}:{column}", "").strip() for column in _COLUMNS} for place in range(count)
    ]
    for place, row in enumerate(rows, 1):
        if any(row.values()) and not row["name"]:
            raise InputError("", f"Line {place} has no name. Give one, or empty the whole line to remove it.")
    return [row for row in rows if row["name"]]
