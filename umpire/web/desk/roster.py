"""The roster as a list, and one person or vehicle as a form."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import replace
from functools import partial
from typing import Any, NamedTuple

from flask import Blueprint, g, request

from umpire.battle.features.medics import medic_allowance
from umpire.reports.action_text import describe_action
from umpire.reports.event_snapshot import EventSnapshot
from umpire.reports.member_removal import removal_warning
from umpire.reports.roster_search import search_roster
from umpire.reports.tag_sheets import in_handing_order
from umpire.roster.headings import FIELDS
from umpire.rulebooks.loader import LIVE_BOOK, load
from umpire.services import removals, rosters
from umpire.services.reports import read_partial_snapshot, read_snapshot
from umpire.web.desk.editing import merge_edits
from umpire.web.desk.forms import Page, done, form_values, page, showing_errors

blueprint = Blueprint("roster", __name__, url_prefix="/events/<id:event_id>/roster")
_ROWS_ON_A_PAGE = 100
_AT_THE_GATE = ("walk_on", "vehicle_registered", "side_changed", "tag_replaced")
_ASKED = {
    "person": ("number", "name", "side", "unit", "role", "airborne"),
    "vehicle": ("number", "name", "side", "unit", "category", "model", "capture_consent", "projectile_consent"),
}


class Strength(NamedTuple):
    side: str
    roles: Counter[str]
    medics_allowed: int | None


@blueprint.get("")
def index(event_id: str) -> Page:
    members = [member for member in rosters.read_members(event_id) if member["kind"] != "spare"]
    vocabulary, search = rosters.vocabulary_of(event_id), request.args.get("search", "").strip()
    start = max(request.args.get("start", 0, type=int), 0)
    event = read_partial_snapshot(event_id, (*_AT_THE_GATE, "linked", "scenario_amended"))
    found = in_handing_order(search_roster(event, members, search) if search else members)
    news = [action for action in event.standing if action.kind in _AT_THE_GATE]
    return page(
        "desk/roster.html",
        shown=found[start : start + _ROWS_ON_A_PAGE],
        found=len(found),
        start=start,
        step=_ROWS_ON_A_PAGE,
        search=search,
        strengths=_strengths(event),
        choices=vocabulary.choices,
        gate_news=[(a.at, event.named(event.who(a.subject or "")), describe_action(event, a)) for a in news],
        removed={member["id"]: member for member in removals.read_removed(event_id)},
    )


@blueprint.route("/new-<any(person, vehicle):kind>", methods=["GET", "POST"])
def add(event_id: str, kind: str) -> Page:
    if request.method == "POST":
        with showing_errors(FIELDS):
            member = rosters.add_member(event_id, {"kind": kind, **form_values(*_ASKED[kind])})
            return done(f"{member['name']} is number {member['number']}.", ".index", event_id=event_id)
    return page("desk/member.html", member={"kind": kind}, vocabulary=rosters.vocabulary_of(event_id))


@blueprint.route("/members/<id:member_id>", methods=["GET", "POST"])
def edit(event_id: str, member_id: str) -> Page:
    member = rosters.find_member(event_id, member_id)
    form = partial(page, "desk/member.html", member=member, vocabulary=rosters.vocabulary_of(event_id))
    if request.method == "POST":
        with showing_errors(FIELDS):
            merge_edits(form)
            saved = rosters.edit_member(event_id, member_id, form_values(*_ASKED.get(member["kind"], ())))
            reprint = " The number has changed, so print the tag again." if saved["number"] != member["number"] else ""
            return done(f"{saved['name']} is saved.{reprint}", ".index", event_id=event_id)
    return form()


@blueprint.post("/members/<id:member_id>/remove")
def remove(event_id: str, member_id: str) -> Page:
    member = rosters.find_member(event_id, member_id)
    warning = removal_warning(read_snapshot(g.caller), member)
    if warning and request.form.get("warned", "").split() != warning.split():
        return page("desk/remove_member.html", member=member, warning=warning)
    rosters.remove_member(event_id, member_id)
    return done(f"Number {member['number']} is off the roster.", ".index", event_id=event_id, removed=member_id)


@blueprint.post("/members/<id:member_id>/put-back")
def put_back(event_id: str, member_id: str) -> Page:
    with showing_errors():
        member, renumbered = removals.put_back(event_id, member_id)
        tag = "Another has the old number, so print the tag again." if renumbered else "The tag is the same."
        return done(f"Number {member['number']} is back on the roster. {tag}", ".index", event_id=event_id)
    return index(event_id)


def _strengths(event: EventSnapshot) -> list[Strength]:
    """As things stand, with the gate's walk-ons and changes of side."""
    register = replace(event.roster_state, numbers=_current_numbers(event))
    strengths = []
    for side in (*event.setup.sides, None):
        own = [each for each in register.subjects.values() if each.side == side and (each.role or each.vehicle)]
        allowed = medic_allowance(register, side).expected.allowed if side else None
        strengths.append(Strength(event.side_name(side), Counter(each.role or "vehicle" for each in own), allowed))
    return [strength for strength in strengths if strength.roles]


def _current_numbers(event: EventSnapshot) -> Mapping[str, Any]:
    scenarios = event.setup.scenarios
    return event.state(event.current_scenario()).numbers if scenarios else load(LIVE_BOOK).numbers
