"""Reading the roster, and changing one member."""

from marshmallow import Schema, fields, validate

from umpire.fields.inputs import Json
from umpire.reports.member_removal import removal_warning
from umpire.roster.words import IMPRESSIONS
from umpire.rules.tmhs.chart import TARGETS
from umpire.services import rosters
from umpire.services.caller import Caller
from umpire.services.kept_columns import save_with_values
from umpire.services.reports import read_snapshot
from umpire.services.schemas import Text
from umpire.services.setups import roster_lists
from umpire.web.access import Access
from umpire.web.api.routes import Routes
from umpire.web.api.shapes import FLAG, OPTIONAL_TEXT, TEXT, list_of, object_of

api = Routes("rosters", "People and vehicles, from a spreadsheet or one by one", "/events/<id:event_id>")
_MEMBER = {"id": TEXT, "tag": TEXT, "number": TEXT, "name": TEXT, "side": OPTIONAL_TEXT, "unit": TEXT}
ROSTER = {
    "participants": list_of(object_of(**_MEMBER, role=TEXT)),
    "vehicles": list_of(object_of(**_MEMBER, category=TEXT, capture_consent=FLAG, projectile_consent=FLAG)),
    "spares": list_of(object_of(tag=TEXT, number=TEXT)),
}


class MemberChanges(Schema):
    number = Text()
    name = Text()
    side = Text(allow_none=True)
    unit = fields.String()
    role = fields.String(validate=validate.OneOf(IMPRESSIONS))
    airborne = fields.Boolean()
    category = fields.String(validate=validate.OneOf(TARGETS))
    model = Text(allow_none=True)
    capture_consent = fields.Boolean()
    projectile_consent = fields.Boolean()
    kept = fields.Dict(
        fields.String(),
        fields.String(),
        metadata={"description": "By the id of a kept column: its text, or `yes` or `no` for a check."},
    )


class NewMember(MemberChanges):
    kind = fields.String(load_default="person", validate=validate.OneOf(["person", "vehicle"]))
    name = Text(required=True)


@api.add("GET /roster", Access.STAFF, reply=object_of(**ROSTER))
def read_roster(caller: Caller, event_id: str) -> Json:
    """Read the roster. Below referee, a partisan shows as a civilian."""
    return roster_reply(caller, rosters.read_members(event_id))


def roster_reply(caller: Caller, members: list[Json]) -> Json:
    lists = roster_lists(members, confidential=caller.sees_confidential)
    return {"participants": lists.pop("people"), **lists}


@api.add("POST /members", Access.ORGANISER, body=NewMember, reply=object_of(**_MEMBER), status=201)
def add_member(caller: Caller, event_id: str, body: Json) -> Json:
    """Add one person or vehicle. With an unused spare's number, it takes that spare's tag."""
    return save_with_values(caller, body.pop("kept", {}), lambda: rosters.add_member(event_id, body))


@api.add("PATCH /members/<id:member_id>", Access.ORGANISER, body=MemberChanges, reply=object_of(**_MEMBER))
def edit_member(caller: Caller, event_id: str, member_id: str, body: Json) -> Json:
    """Correct a person or a vehicle, for all time. A change of side on the day is the action `side_changed`."""
    return save_with_values(caller, body.pop("kept", {}), lambda: rosters.edit_member(event_id, member_id, body))


@api.add("DELETE /members/<id:member_id>", Access.ORGANISER, reply=object_of(id=TEXT, warning=OPTIONAL_TEXT))
def remove_member(caller: Caller, event_id: str, member_id: str) -> Json:
    """Take a person, a vehicle or a spare off the roster. `warning` says what that does to his records.

    To undo it, take back the key `member:ID`.
    """
    warning = removal_warning(read_snapshot(caller), rosters.find_member(event_id, member_id))
    return {**rosters.remove_member(event_id, member_id), "warning": warning}
