"""The roster as a list, and one person or vehicle as a form."""

from functools import partial

from flask import Blueprint, g, request

from umpire.reports.action_text import describe_action
from umpire.reports.kept_columns import KeptColumn
from umpire.reports.member_removal import removal_warning
from umpire.reports.roster_search import search_roster
from umpire.reports.tag_sheets import in_handing_order
from umpire.roster.headings import FIELDS
from umpire.services import kept_columns, recovery, rosters
from umpire.services.reports import read_partial_snapshot, read_snapshot
from umpire.services.strengths import count_strengths
from umpire.web.desk.editing import merge_edits
from umpire.web.desk.forms import Page, done, form_values, page, showing_errors

blueprint = Blueprint("roster", __name__, url_prefix="/events/<id:event_id>/roster")
_ROWS_ON_A_PAGE = 100
_GATE_KINDS = ("walk_on", "vehicle_registered", "side_changed", "tag_replaced")
_FORM_FIELDS = {
    "person": ("number", "name", "side", "unit", "role", "airborne"),
    "vehicle": ("number", "name", "side", "unit", "category", "model", "capture_consent", "projectile_consent"),
}


@blueprint.get("")
def index(event_id: str) -> Page:
    members = [member for member in rosters.read_members(event_id) if member["kind"] != "spare"]
    vocabulary, search = rosters.vocabulary_of(event_id), request.args.get("search", "").strip()
    start = max(request.args.get("start", 0, type=int), 0)
    event = read_partial_snapshot(event_id, (*_GATE_KINDS, "linked", "scenario_amended"))
    found = in_handing_order(search_roster(event, members, search) if search else members)
    news = [action for action in event.standing if action.kind in _GATE_KINDS]
    return page(
        "desk/roster.html",
        shown=found[start : start + _ROWS_ON_A_PAGE],
        found=len(found),
        start=start,
        step=_ROWS_ON_A_PAGE,
        search=search,
        strengths=count_strengths(g.caller, event),
        choices=vocabulary.choices,
        gate_news=[(a.at, event.named(event.who(a.subject or "")), describe_action(event, a)) for a in news],
        columns=kept_columns.read_columns(g.caller),
        removed={member["id"]: member for member in recovery.read_removed(event_id)},
    )


@blueprint.route("/new-<any(person, vehicle):kind>", methods=["GET", "POST"])
def add(event_id: str, kind: str) -> Page:
    columns = kept_columns.read_columns(g.caller)
    if request.method == "POST":
        with showing_errors(FIELDS):
            save = partial(rosters.add_member, event_id, {"kind": kind, **form_values(*_FORM_FIELDS[kind])})
            member = kept_columns.save_with_values(g.caller, _typed_values(columns), save)
            return done(f"{member['name']} is number {member['number']}.", ".index", event_id=event_id)
    vocabulary = rosters.vocabulary_of(event_id)
    return page("desk/member.html", member={"kind": kind}, vocabulary=vocabulary, columns=columns, checks=[])


@blueprint.route("/members/<id:member_id>", methods=["GET", "POST"])
def edit(event_id: str, member_id: str) -> Page:
    member = rosters.find_member(event_id, member_id)
    columns, vocabulary = kept_columns.read_columns(g.caller), rosters.vocabulary_of(event_id)
    checks = kept_columns.read_member_checks(g.caller, member, columns)
    form = partial(page, "desk/member.html", member=member, vocabulary=vocabulary, columns=columns, checks=checks)
    if request.method == "POST":
        with showing_errors(FIELDS):
            merge_edits(form)
            save = partial(rosters.edit_member, event_id, member_id, form_values(*_FORM_FIELDS.get(member["kind"], ())))
            saved = kept_columns.save_with_values(g.caller, _typed_values(columns), save)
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
        member, renumbered = recovery.put_back(event_id, member_id)
        tag = "Another has the old number, so print the tag again." if renumbered else "The tag is the same."
        return done(f"Number {member['number']} is back on the roster. {tag}", ".index", event_id=event_id)
    return index(event_id)


def _typed_values(columns: list[KeptColumn]) -> dict[str, str]:
    """By column id."""
    return {column.id: request.form[name] for column in columns if (name := f"kept:{column.id}") in request.form}
