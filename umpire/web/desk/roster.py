"""The roster as a list, and one person or vehicle as a form."""

from collections import Counter

from flask import Blueprint, request

from umpire.battle.tags import number_key
from umpire.paperwork.roster.headings import FIELDS
from umpire.paperwork.roster.words import folded
from umpire.paperwork.tags import in_handing_order
from umpire.rules.inputs import Json
from umpire.web.desk.forms import Page, done, page, showing_faults, typed
from umpire.web.jobs import rosters
from umpire.web.jobs.standing import read_standing

blueprint = Blueprint("roster", __name__, url_prefix="/events/<id:event_id>/roster")
_ROWS_ON_A_PAGE = 100
_ASKED = {
    "person": ("number", "name", "side", "unit", "role", "airborne"),
    "vehicle": ("number", "name", "side", "unit", "category", "model", "capture_consent", "projectile_consent"),
}


@blueprint.get("")
def index(event_id: str) -> Page:
    everyone = rosters.read_members(event_id)
    members = [member for member in everyone if member["kind"] != "spare"]
    vocabulary, search = rosters.vocabulary_of(event_id), request.args.get("search", "").strip()
    found = in_handing_order(member for member in members if not search or _matches(member, search))
    start = max(request.args.get("start", 0, type=int), 0)
    return page(
        "roster",
        shown=found[start : start + _ROWS_ON_A_PAGE],
        found=len(found),
        start=start,
        step=_ROWS_ON_A_PAGE,
        search=search,
        strengths=Counter((member["side"] or "none", member.get("role", "vehicle")) for member in members),
        choices=vocabulary.choices,
        gate_news=read_standing(event_id, ("walk_on", "vehicle_registered", "side_changed", "tag_replaced")),
        by_tag={member["tag"]: member for member in everyone},
    )


@blueprint.route("/new-<any(person, vehicle):kind>", methods=["GET", "POST"])
def add(event_id: str, kind: str) -> Page:
    if request.method == "POST":
        with showing_faults(FIELDS):
            member = rosters.add_member(event_id, {"kind": kind, **typed(*_ASKED[kind])})
            return done(f"{member['name']} is number {member['number']}.", ".index", event_id=event_id)
    return page("member", member={"kind": kind}, vocabulary=rosters.vocabulary_of(event_id))


@blueprint.route("/members/<id:member_id>", methods=["GET", "POST"])
def edit(event_id: str, member_id: str) -> Page:
    member = rosters.find_member(event_id, member_id)
    if request.method == "POST":
        with showing_faults(FIELDS):
            saved = rosters.edit_member(event_id, member_id, typed(*_ASKED.get(member["kind"], ())))
            reprint = " The number has changed, so print the tag again." if saved["number"] != member["number"] else ""
            return done(f"{saved['name']} is saved.{reprint}", ".index", event_id=event_id)
    return page("member", member=member, vocabulary=rosters.vocabulary_of(event_id))


@blueprint.post("/members/<id:member_id>/remove")
def remove(event_id: str, member_id: str) -> Page:
    member = rosters.remove_member(event_id, member_id)
    return done(f"Number {member['number']} is off the roster.", ".index", event_id=event_id)


def _matches(member: Json, search: str) -> bool:
    words = folded(" ".join(member.get(field) or "" for field in ("name", "unit", "side", "role", "kind")))
    return number_key(search) == number_key(member["number"]) or all(folded(word) in words for word in search.split())
