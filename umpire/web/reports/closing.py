"""Closing the day: the roll call, and ticking off what it lists."""

import re

from flask import Blueprint, g, request

from umpire.battle.subjects import Subject, name_of
from umpire.paperwork.dossier import Dossier
from umpire.paperwork.roll_call import call_the_roll
from umpire.paperwork.timeline import find_subjects
from umpire.paperwork.words import counted
from umpire.rules.inputs import InputError, Json, quoted
from umpire.web.desk.forms import Page, done, page, showing_faults, typed, typed_number
from umpire.web.desk.guard import takes
from umpire.web.jobs.papers import read_dossier
from umpire.web.jobs.standing import read_standing
from umpire.web.reports.recording import record

blueprint = Blueprint("closing", __name__)
_RECORDED_HERE = ("signed_out", "mines_recovered", "scenario_ended", "incident")
_EVERY_TAG_BYTES = 4 << 20


@blueprint.route("/events/<id:event_id>/roll-call", methods=["GET", "POST"])
@takes(_EVERY_TAG_BYTES)
def roll_call(event_id: str) -> Page:
    if request.method == "POST":
        with showing_faults({"who": "Number or name", "leaving": "Who is leaving", "mines": "Mines found"}):
            if request.form.get("do") == "undo":
                record(_undoing(event_id, request.form.get("at", type=int)))
                return done("Undone.", ".roll_call", event_id=event_id)
            drafts, message = _ticked()
            typing = "yes" if "leaving" in request.form else None
            return done(message, ".roll_call", event_id=event_id, recorded=record(drafts), typing=typing)
    dossier = read_dossier(g.caller)
    written_off = [phone.name for phone in dossier.phones if phone.revoked and not phone.is_a_desk]
    return page("reports/roll_call.html", roll=call_the_roll(dossier), written_off=written_off)


def _ticked() -> tuple[list[Json], str]:
    match request.form.get("do"):
        case "sign_out":
            return _signing_out(request.form.getlist("tag"))
        case "sign_out_unit":
            return _signing_out(request.form.getlist("listed"))
        case "sign_out_typed":
            return _signing_out_typed()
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
    drafts = [{"kind": "signed_out", "subject": tag} for tag in tags]
    return drafts, f"Signed out {counted(len(tags), 'person', 'people')}."


def _signing_out_typed() -> tuple[list[Json], str]:
    """Names them all back, so that a mistyped number is noticed while Undo is at hand."""
    dossier, text = read_dossier(g.caller), request.form.get("leaving", "")
    wanted = re.findall(r"\d+", text) if re.fullmatch(r"[\d\s,]*", text) else filter(str.strip, text.split(","))
    men = {man.tag: name_of(man) for man in (_only_one(dossier, who.strip(), "leaving") for who in wanted)}
    if not men:
        raise InputError("leaving", "is required")
    drafts, _ = _signing_out(list(men))
    return drafts, f"Signed out {', '.join(men.values())}."


def _hurt() -> Json:
    who = typed("who")["who"]
    return {"subject": _only_one(read_dossier(g.caller), who, "who").tag} if who else {}


def _only_one(dossier: Dossier, who: str, field: str) -> Subject:
    found = find_subjects(dossier, who)
    if len(found) != 1:
        raise InputError(field, f"{quoted(who)} fits {counted(len(found), 'name') if found else 'nobody'}")
    return found[0]


def _undoing(event_id: str, at: int | None) -> list[Json]:
    """All that one press of a button recorded bears one time."""
    own = (at, g.caller.grant.device_id)
    return [
        {"kind": "undone", "action": a.id} for a in read_standing(event_id, _RECORDED_HERE) if (a.at, a.device) == own
    ]
