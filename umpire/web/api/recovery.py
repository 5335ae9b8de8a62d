"""What the server has lost and phones still hold, and what the organiser has deleted."""

from marshmallow import Schema, fields

from umpire.fields.inputs import Json
from umpire.services import recovery
from umpire.services.absent import AbsentPart, read_absent
from umpire.services.caller import Caller
from umpire.services.limits import BATCH_BYTES
from umpire.services.offers import Offer, save_offer
from umpire.web.access import Access
from umpire.web.api.routes import Routes
from umpire.web.api.shapes import FLAG, OPTIONAL_TEXT, TEXT, WHOLE, list_of, object_of

api = Routes("recovery", "Scenarios, plans, members, sides and CCPs that were lost or deleted", "/events/<id:event_id>")
_PART = object_of(key=TEXT, name=OPTIONAL_TEXT, number=OPTIONAL_TEXT, deleted=FLAG, records=WHOLE)
_RESTORED = object_of(keys=list_of(TEXT), renumbered=list_of(object_of(id=TEXT, number=TEXT)))


class PartKeys(Schema):
    keys = fields.List(fields.String(), required=True)


@api.add("POST /absent", Access.STAFF, body=Offer, reply=object_of(event=TEXT), max_bytes=BATCH_BYTES, internal=True)
def offer_parts(caller: Caller, event_id: str, body: Json) -> Json:
    """Offer what this phone's setup has and the server's lacks."""
    save_offer(event_id, body if caller.sees_confidential else {**body, "plans": {}})
    return {"event": event_id}


@api.add("GET /absent", Access.ORGANISER, reply=object_of(parts=list_of(_PART)))
def list_absent_parts(caller: Caller, event_id: str) -> Json:
    """List what can be taken back. What is not `deleted` was lost, and comes from a phone."""
    return {"parts": [_part_json(part) for part in read_absent(event_id)]}


@api.add("POST /absent/take-back", Access.ORGANISER, body=PartKeys, reply=_RESTORED, max_bytes=BATCH_BYTES)
def take_back_parts(caller: Caller, event_id: str, body: Json) -> Json:
    """Take them back with their ids and tags. A member whose number has gone to another gets a new one."""
    return vars(recovery.take_back(event_id, set(body["keys"])))


@api.add(
    "POST /absent/leave-out", Access.ORGANISER, body=PartKeys, reply=object_of(left_out=WHOLE), max_bytes=BATCH_BYTES
)
def leave_out_parts(caller: Caller, event_id: str, body: Json) -> Json:
    """Count them as deleted, so that phones drop them."""
    return {"left_out": recovery.leave_out(event_id, set(body["keys"]))}


def _part_json(part: AbsentPart) -> Json:
    name, number = ((part.details or {}).get(field) for field in ("name", "number"))
    return {"key": part.key, "name": name, "number": number, "deleted": part.deleted, "records": part.records}
