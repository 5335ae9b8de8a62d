"""Closing the day: the roll call, and ticking off what it lists."""

import re

from flask import Blueprint, g, request

from umpire.battle.core.subjects import Subject, name_of
from umpire.fields.inputs import InputError, Json, quoted
from umpire.reports.action_text import describe_action
from umpire.reports.attendance import take_attendance
from umpire.reports.event_snapshot import EventSnapshot
from umpire.reports.plurals import counted
from umpire.reports.roll_call import build_roll_call
from umpire.reports.timeline import find_subjects
from umpire.services.desk_actions import EVERY_TAG_BYTES, record
from umpire.services.reports import read_snapshot
from umpire.web.desk.forms import Page, done, form_values, page, parse_number, showing_errors
from umpire.web.desk.guard import max_body

blueprint = Blueprint("roll_call", __name__)
_RECORDED_HERE = ("signed_out", "linked", "mines_recovered", "scenario_ended", "incident")
_LABELS = {"who": "Number or name", "leaving": "Who is leaving", "mines": "Mines found", "really": "Is really"}
_MOST_NAMED = 5


@blueprint.route("/events/<id:event_id>/roll-call", methods=["GET", "POST"])
@max_body(EVERY_TAG_BYTES)
def roll_call(event_id: str) -> Page:
    event = read_snapshot(g.caller)
    if request.method == "POST":
        with showing_errors(_LABELS):
            if request.form.get("do") == "undo":
                return done(_undo(event), ".roll_call", event_id=event_id)
            drafts, message = _ticked(event)
            recorded = record(drafts, drafts[0].get("scenario"))
            typing = "yes" if "leaving" in request.form else None
            return done(message, ".roll_call", event_id=event_id, recorded=recorded, typing=typing)
    roll = build_roll_call(event)
    return page(
        "reports/roll_call.html",
        roll=roll,
        records_shown=len(event.actions),
        unregistered=[m.who for unit in roll.not_signed_out for m in unit.men if not event.who(m.who.tag).role],
        written_off=[phone.name for phone in event.phones if phone.revoked and not phone.is_a_desk],
    )


def _ticked(event: EventSnapshot) -> tuple[list[Json], str]:
    match request.form.get("do"):
        case "sign_out" | "sign_out_unit" as button:
            tags = request.form.getlist("tag" if button == "sign_out" else "listed")
            drafts = _signing_out(event, [event.who(tag) for tag in tags])
            return drafts, f"Signed out {counted(len(drafts), 'person', 'people')}."
        case "sign_out_typed":
            return _signing_out_typed(event)
        case "link":
            return _linking(event)
        case "mines":
            mines = parse_number(request.form.get("mines", ""), "mines")
            return [{**_recovering(event), "mines": mines}], "The mines are counted."
        case "tape":
            return [{**_recovering(event), "tape": True}], "The tape is in."
        case "end" if request.form.get("scenario") in event.setup.scenarios:
            return [{"kind": "scenario_ended", **form_values("scenario")}], "The scenario is ended."
        case "end":
            raise InputError("", "That scenario has been deleted.")
        case "incident":
            who = form_values("who")["who"]
            hurt = {"subject": _only_one(find_subjects(event, who), who, "who").tag} if who else {}
            return [{"kind": "incident", **form_values("note"), **hurt}], "The note is saved. It alerts nobody."
    raise InputError("", "This form did not say what to record.")


def _signing_out(event: EventSnapshot, men: list[Subject]) -> list[Json]:
    """A sign-out would take a man off the list, so it may not pass over a note that the page did not show."""
    if not men:
        raise InputError("", "Nobody was ticked, so nobody was signed out.")
    unshown = event.actions[request.form.get("records_shown", len(event.actions), type=int) :]
    noted = {event.who(action.subject).id for action in unshown if action.kind == "incident" and action.subject}
    if names := ", ".join(name_of(man) for man in men if man.id in noted):
        raise InputError("", f"Nobody was signed out: there is a new incident note on {names}. Read it below first.")
    return [{"kind": "signed_out", "subject": man.tag} for man in men]


def _signing_out_typed(event: EventSnapshot) -> tuple[list[Json], str]:
    """Names them all back, so that a mistyped number is noticed while Undo is at hand."""
    text = request.form.get("leaving", "")
    wanted = re.findall(r"\d+", text) if re.fullmatch(r"[\d\s,]*", text) else filter(str.strip, text.split(","))
    vehicles = {each.subject.id for each in take_attendance(event).values() if each.is_vehicle}
    men = {}
    for who in map(str.strip, wanted):
        found = find_subjects(event, who)
        people = [each for each in found if each.id not in vehicles]
        if found and not people:
            raise InputError("leaving", f"{name_of(found[0])} is a vehicle. Sign out its crew by their own numbers")
        man = _only_one(people, who, "leaving")
        men[man.id] = man
    if not men:
        raise InputError("leaving", "is required")
    return _signing_out(event, list(men.values())), f"Signed out {', '.join(map(name_of, men.values()))}."


def _linking(event: EventSnapshot) -> tuple[list[Json], str]:
    tag, who = form_values("booked_as", "really").values()
    if not (tag and who):
        raise InputError("really" if tag else "booked_as", "is required")
    booked = event.who(tag)
    man = _only_one([each for each in find_subjects(event, who) if each.role], who, "really")
    if booked.role and booked.id != man.id:
        raise InputError("booked_as", f"is already known to be {name_of(booked)}")
    return [{"kind": "linked", "subject": tag, "to": man.tag}], f"Those records now belong to {name_of(man)}."


def _recovering(event: EventSnapshot) -> Json:
    """A minefield's own record gives its scenario, which may have been deleted since."""
    for action in event.standing:
        if action.id == request.form.get("field"):
            return {"kind": "mines_recovered", "scenario": action.scenario, "field": action.id}
    raise InputError("", "That minefield is no longer in the log.")


def _only_one(found: list[Subject], who: str, field: str) -> Subject:
    if not found:
        raise InputError(field, f"{quoted(who)} fits nobody")
    if len(found) > 1:
        names = ", ".join(map(name_of, found[:_MOST_NAMED])) + (" and more" if len(found) > _MOST_NAMED else "")
        raise InputError(field, f"{quoted(who)} fits {counted(len(found), 'name')}: {names}")
    return found[0]


def _undo(event: EventSnapshot) -> str:
    """All that one press of a button recorded bears one time."""
    own = (request.form.get("at", type=int), g.caller.grant.device_id)
    pressed = [a for a in event.standing if a.kind in _RECORDED_HERE and (a.at, a.device) == own]
    if not pressed:
        return "That is already undone."
    record([{"kind": "undone", "action": action.id} for action in pressed])
    if pressed[0].kind == "signed_out":
        return f"Undone: the sign-out of {counted(len(pressed), 'person', 'people')}."
    return f"Undone: {describe_action(event, pressed[0])}."
