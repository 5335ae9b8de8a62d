"""The roster: importing it, reading it, and changing one member."""

from flask import request
from marshmallow import Schema, fields, validate

from umpire.fields.inputs import InputError, Json
from umpire.reports.member_removal import removal_warning
from umpire.roster.formats.encodings import ENCODINGS
from umpire.roster.formats.sheet import MOST_BYTES, MOST_COLUMNS
from umpire.roster.headings import FIELDS
from umpire.roster.reading import Corrections
from umpire.roster.words import IMPRESSIONS
from umpire.rules.tmhs.chart import TARGETS
from umpire.services import rosters
from umpire.services.caller import Caller
from umpire.services.limits import BODY_BYTES, parse_json
from umpire.services.reports import read_snapshot
from umpire.services.schemas import Text, checked
from umpire.services.setups import roster_lists
from umpire.web.access import Access
from umpire.web.api.routes import FILE, Routes
from umpire.web.api.shapes import FLAG, OBJECT, OPTIONAL_TEXT, TEXT, WHOLE, list_of, object_of

api = Routes("rosters", "People and vehicles, from a spreadsheet or one by one", "/events/<id:event_id>")
_MEMBER = {"id": TEXT, "tag": TEXT, "number": TEXT, "name": TEXT, "side": OPTIONAL_TEXT, "unit": TEXT}
_ROSTER = {
    "participants": list_of(object_of(**_MEMBER, role=TEXT)),
    "vehicles": list_of(object_of(**_MEMBER, category=TEXT, capture_consent=FLAG, projectile_consent=FLAG)),
    "spares": list_of(object_of(tag=TEXT, number=TEXT)),
}
_REMARKS = list_of(object_of(row=WHOLE, message=TEXT))
_IMPORT_REPORT = {"problems": _REMARKS, "notes": _REMARKS, "read_as": OBJECT, "other_sheets": list_of(TEXT)}
_IMPORTED = object_of(**_ROSTER, **_IMPORT_REPORT)
_ROWS = list_of(object_of(row=WHOLE, outcome=TEXT, member=OBJECT))
_PREVIEW = object_of(rows=_ROWS, refusal=OPTIONAL_TEXT, **_IMPORT_REPORT)
_CORRECTIONS = {**TEXT, "description": "JSON, in the shape of a preview's `read_as`, with `side`, `unit`, `words`."}
_UPLOAD = {"file": FILE, "corrections": _CORRECTIONS}
_UPLOAD_BYTES = MOST_BYTES + BODY_BYTES


class RosterCorrections(Schema):
    sheet = Text(load_default="")
    encoding = fields.String(validate=validate.OneOf(["", *ENCODINGS]))
    columns = fields.Dict(
        fields.String(validate=validate.OneOf(FIELDS)),
        fields.Integer(strict=True, validate=validate.Range(0, MOST_COLUMNS - 1)),
    )
    vehicles = fields.Boolean()
    side = Text(load_default="")
    unit = Text(load_default="")
    words = fields.Dict(fields.String(), fields.String())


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


class NewMember(MemberChanges):
    kind = fields.String(load_default="person", validate=validate.OneOf(["person", "vehicle"]))
    name = Text(required=True)


@api.add("GET /roster", Access.STAFF, reply=object_of(**_ROSTER))
def read_roster(caller: Caller, event_id: str) -> Json:
    """Read the roster. Below referee, a partisan shows as a civilian."""
    lists = roster_lists(rosters.read_members(event_id), confidential=caller.sees_confidential)
    return {"participants": lists.pop("people"), **lists}


@api.add("POST /roster", Access.ORGANISER, upload=_UPLOAD, max_bytes=_UPLOAD_BYTES, reply=_IMPORTED)
def import_roster(caller: Caller, event_id: str) -> Json:
    """Import CSV, TSV, xlsx, xls or ods. Good rows go in, each bad row is named, and the whole roster comes back."""
    done = rosters.import_roster(event_id, *_upload())
    return {**read_roster(caller, event_id), **_import_report(done)}


@api.add("POST /roster/preview", Access.ORGANISER, upload=_UPLOAD, max_bytes=_UPLOAD_BYTES, reply=_PREVIEW)
def preview_roster(caller: Caller, event_id: str) -> Json:
    """Show how a file would be read, and save nothing. A row's outcome is `new`, `changed` or `same`."""
    preview = rosters.preview_import(event_id, *_upload())
    rows = [
        {"row": row, "outcome": outcome, "member": {key: member[key] for key in member if key not in ("id", "tag")}}
        for row, (outcome, member) in sorted(preview.changes.outcomes.items())
    ]
    return {"rows": rows, "refusal": preview.reading.refusal or None, **_import_report(preview)}


@api.add("POST /members", Access.ORGANISER, body=NewMember, reply=object_of(**_MEMBER), status=201)
def add_member(caller: Caller, event_id: str, body: Json) -> Json:
    """Add one person or vehicle. With an unused spare's number, it takes that spare's tag."""
    return rosters.add_member(event_id, body)


@api.add("PATCH /members/<id:member_id>", Access.ORGANISER, body=MemberChanges, reply=object_of(**_MEMBER))
def edit_member(caller: Caller, event_id: str, member_id: str, body: Json) -> Json:
    """Correct a person or a vehicle, for all time. A change of side on the day is the action `side_changed`."""
    return rosters.edit_member(event_id, member_id, body)


@api.add("DELETE /members/<id:member_id>", Access.ORGANISER, reply=object_of(id=TEXT, warning=OPTIONAL_TEXT))
def remove_member(caller: Caller, event_id: str, member_id: str) -> Json:
    """Take a person, a vehicle or a spare off the roster. `warning` says what that does to his records.

    To undo it, take back the key `member:ID`.
    """
    warning = removal_warning(read_snapshot(caller), rosters.find_member(event_id, member_id))
    return {**rosters.remove_member(event_id, member_id), "warning": warning}


def _upload() -> tuple[bytes, Corrections]:
    if "file" not in request.files:
        raise InputError("file", "is required: send the roster as a multipart file of this name")
    corrections = checked(RosterCorrections(), parse_json(request.form.get("corrections") or "{}"))
    return request.files["file"].read(), Corrections(**corrections)


def _import_report(done: rosters.ImportResult) -> Json:
    sheet, layout = done.reading.sheet, done.reading.layout
    return {
        "problems": [problem._asdict() for problem in done.changes.problems],
        "notes": [note._asdict() for note in done.changes.notes],
        "read_as": {
            "sheet": sheet.name,
            "encoding": sheet.encoding,
            "columns": layout.columns,
            "vehicles": layout.vehicles,
        },
        "other_sheets": done.reading.other_sheets,
    }
