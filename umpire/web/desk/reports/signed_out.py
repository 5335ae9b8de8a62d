"""Who is signed out, and putting them back on the roll call."""

from collections import defaultdict
from typing import NamedTuple

from flask import Blueprint, g, request

from umpire.battle.core.actions import Action
from umpire.battle.core.subjects import name_of
from umpire.fields.inputs import InputError
from umpire.reports.attendance import Attendance, take_attendance
from umpire.reports.event_snapshot import EventSnapshot
from umpire.reports.ordering import natural_key
from umpire.reports.plurals import counted
from umpire.reports.roll_call import by_unit
from umpire.reports.timeline import find_subjects
from umpire.services.desk_actions import EVERY_TAG_BYTES, record
from umpire.services.reports import read_snapshot
from umpire.web.desk.forms import Page, done, page, showing_errors
from umpire.web.desk.guard import max_body

blueprint = Blueprint("signed_out", __name__)


class Batch(NamedTuple):
    """The sign-outs that one press of a button recorded."""

    at: int
    device: str
    by: str
    units: list[str]
    men: int


@blueprint.route("/events/<id:event_id>/signed-out", methods=["GET", "POST"])
@max_body(EVERY_TAG_BYTES)
def index(event_id: str) -> Page:
    event, search = read_snapshot(g.caller), request.args.get("search", "").strip()
    gone = [each for each in take_attendance(event).values() if each.sign_outs and not each.is_vehicle]
    if request.method == "POST":
        with showing_errors():
            return done(_put_back(event, gone), "desk.roll_call.roll_call", event_id=event_id)
    found = {each.id for each in find_subjects(event, search)} if search else None
    return page(
        "reports/signed_out.html",
        at=event.now,
        signed_out=len(gone),
        search=search,
        batches=[] if search else _batches(event, gone),
        units=by_unit(event, (man for man in gone if found is None or man.subject.id in found)),
    )


def _press_of(sign_out: Action) -> tuple[int, str]:
    return sign_out.at, sign_out.device or ""


def _batches(event: EventSnapshot, gone: list[Attendance]) -> list[Batch]:
    """The latest first."""
    units = defaultdict(list)
    for man in gone:
        for press in set(map(_press_of, man.sign_outs)):
            units[press].append(man.subject.unit or "No unit")
    return [
        Batch(at, device, event.author(device or None), sorted(set(each), key=natural_key), len(each))
        for (at, device), each in sorted(units.items(), reverse=True)
        if len(each) > 1
    ]


def _put_back(event: EventSnapshot, gone: list[Attendance]) -> str:
    """Undoes the sign-outs, so that each man stands as he did before them."""
    if request.form.get("do") == "batch":
        press = request.form.get("at", type=int), request.form.get("device")
        chosen = [(man, own) for man in gone if (own := [a for a in man.sign_outs if _press_of(a) == press])]
    elif ticked := {event.who(tag).id for tag in request.form.getlist("tag")}:
        chosen = [(man, man.sign_outs) for man in gone if man.subject.id in ticked]
    else:
        raise InputError("", "Nobody was ticked, so nobody was put back.")
    if not chosen:
        return "They are already back on the roll call."
    record([{"kind": "undone", "action": action.id} for _, sign_outs in chosen for action in sign_outs])
    back = [man.subject for man, sign_outs in chosen if sign_outs == man.sign_outs]
    message = (
        f"Back on the roll call: {name_of(back[0]) if len(back) == 1 else counted(len(back), 'person', 'people')}."
    )
    if others := len(chosen) - len(back):
        message += f" Still signed out, by another record: {counted(others, 'person', 'people')}."
    return message
