"""Closing the day: the roll call, and ticking off what it lists."""

from flask import Blueprint, g, request

from umpire.paperwork.roll_call import call_the_roll
from umpire.paperwork.timeline import find_subjects
from umpire.rules.inputs import InputError, Json, quoted
from umpire.web.desk.forms import Page, counted, done, showing_faults, typed, typed_number
from umpire.web.desk.guard import takes
from umpire.web.jobs.papers import read_dossier
from umpire.web.jobs.standing import read_standing
from umpire.web.reports.pages import page
from umpire.web.reports.recording import record

blueprint = Blueprint("closing", __name__)
_RECORDED_HERE = ("signed_out", "mines_recovered", "scenario_ended", "incident")
_EVERY_TAG_BYTES = 4 << 20


@blueprint.route("/events/<id:event_id>/roll-call", methods=["GET", "POST"])
@takes(_EVERY_TAG_BYTES)
def roll_call(event_id: str) -> Page:
    if request.method == "POST":
        with showing_faults({"who": "Number or name", "mines": "Mines found"}):
            if request.form.get("do") == "undo":
                record(_undoing(event_id, request.form.get("at", type=int)))
                return done("Undone.", ".roll_call", event_id=event_id)
            drafts, message = _ticked()
            return done(message, ".roll_call", event_id=event_id, recorded=record(drafts))
    return page("roll_call", roll=call_the_roll(read_dossier(g.caller)))


def _ticked() -> tuple[list[Json], str]:
    match request.form.get("do"):
        case "sign_out":
            return _signing_out(request.form.getlist("tag"))
        case "sign_out_unit":
            return _signing_out(request.form.getlist("listed"))
        case "mines":
            mines = typed_number(request.form.get("mines", ""), "mines")
            return [{"kind": "mines_recovered", **typed("scenario", "field"), "mines": mines}], "The mines are counted."
        case "tape":
            return [{"kind": "mines_recovered", **typed("scenario", "field"), "tape": True}], "The tape is in."
        case "end":
            return [{"kind": "scenario_ended", **typed("scenario")}], "The scenario is ended."
        case "incident":
            return [{"kind": "incident", **typed("note"), **_hurt()}], "The note is saved. It alerts nobody."
    raise InputError("", "This form did not say what to record.")


def _signing_out(tags: list[str]) -> tuple[list[Json], str]:
    if not tags:
        raise InputError("", "Nobody was ticked, so nobody was signed out.")
    return [
        {"kind": "signed_out", "subject": tag} for tag in tags
    ], f"Signed out {counted(len(tags), 'person', 'people')}."


def _hurt() -> Json:
    if not (who := typed("who")["who"]):
        return {}
    found = find_subjects(read_dossier(g.caller), who)
    if len(found) != 1:
        raise InputError("who", f"{quoted(who)} fits {counted(len(found), 'name') if found else 'nobody'}")
    return {"subject": found[0].tag}


def _undoing(event_id: str, at: int | None) -> list[Json]:
    """All that one press of a button recorded bears one time."""
    own = (at, g.caller.grant.device_id)
    return [
        {"kind": "undone", "action": a.id} for a in read_standing(event_id, _RECORDED_HERE) if (a.at, a.device) == own
    ]
