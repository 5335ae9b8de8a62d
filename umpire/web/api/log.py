"""The log: plain actions for programs, and signed records for phones."""

from flask import Response, request
from marshmallow import Schema, fields

from umpire.battle.features import KINDS
from umpire.fields.inputs import InputError, Json, fields_schema, quoted
from umpire.services import clock
from umpire.services.caller import Caller
from umpire.services.errors import SizeLimitError
from umpire.services.limits import BATCH_ACTIONS, BATCH_BYTES
from umpire.services.log_append import append_signed, record_actions
from umpire.services.log_feed import read_log_page, read_record_page
from umpire.web.access import Access
from umpire.web.api.routes import Routes
from umpire.web.api.shapes import FLAG, OPTIONAL_TEXT, TEXT, TIME, WHOLE, list_of, object_of

api = Routes("log", "What happened on the day")


def _action_schema(kind: str) -> Json:
    schema = fields_schema(KINDS[kind].all_fields)
    head = {"id": {**TEXT, "format": "uuid"}, "kind": {"const": kind}, "at": TIME}
    return {
        **schema,
        "title": kind,
        "x-roles": sorted(KINDS[kind].roles),
        "properties": head | schema["properties"],
        "required": [*head, *schema["required"]],
    }


ACTION_SCHEMA = {"oneOf": [_action_schema(kind) for kind in KINDS]}
_ACTIONS = object_of(actions={**list_of({"$ref": "#/components/schemas/Action"}), "maxItems": BATCH_ACTIONS})
_RECORD = object_of(body=TEXT, mac=OPTIONAL_TEXT)
_RECORDS = object_of(records={**list_of(_RECORD), "maxItems": BATCH_ACTIONS})
_RESULTS = object_of(results=list_of(object_of(id={}, status={"enum": ["accepted", "duplicate", "rejected"]})))
_ACTION_PAGE = object_of(actions=list_of(object_of(id=TEXT, kind=TEXT, at=TEXT)), cursor=TEXT, more=FLAG)
_RECORD_PAGE = object_of(
    event=TEXT, epoch=TEXT, revision=WHOLE, now=WHOLE, records=list_of(_RECORD), cursor=TEXT, more=FLAG
)


class CursorQuery(Schema):
    after = fields.String(metadata={"description": "The cursor of the page before. Omit it to start."})


class RecordQuery(CursorQuery):
    plans = fields.Boolean(metadata={"description": "A browser must send this to get the plan's actions in full."})


@api.add("POST /scenarios/<id:scenario_id>/actions", Access.STAFF, body=_ACTIONS, reply=_RESULTS, max_bytes=BATCH_BYTES)
def record_in_scenario(caller: Caller, scenario_id: str, body: object) -> Json:
    """Record actions. Each gets its own result, in order."""
    return {"results": record_actions(caller, _batch(body, "actions"), scenario_id)}


@api.add("POST /events/<id:event_id>/actions", Access.STAFF, body=_ACTIONS, reply=_RESULTS, max_bytes=BATCH_BYTES)
def record_in_event(caller: Caller, event_id: str, body: object) -> Json:
    """Record actions that belong to the whole event, or that name their `scenario`."""
    return {"results": record_actions(caller, _batch(body, "actions"))}


@api.add("GET /scenarios/<id:scenario_id>/actions", Access.STAFF, parameters=CursorQuery, reply=_ACTION_PAGE)
def read_scenario_actions(caller: Caller, scenario_id: str) -> Response:
    """Read a scenario's actions and the whole event's, in the order stored."""
    return _action_page(caller, scenario_id)


@api.add("GET /events/<id:event_id>/actions", Access.STAFF, parameters=CursorQuery, reply=_ACTION_PAGE)
def read_event_actions(caller: Caller, event_id: str) -> Response:
    """Read every action of the event, in the order stored."""
    return _action_page(caller, None)


@api.add("POST /events/<id:event_id>/records", Access.STAFF, body=_RECORDS, reply=_RESULTS, max_bytes=BATCH_BYTES)
def upload_records(caller: Caller, event_id: str, body: object) -> Json:
    """Hand in signed records, whoever made them."""
    return {"event": event_id, "epoch": caller.grant.epoch, "results": append_signed(caller, _batch(body, "records"))}


@api.add("GET /events/<id:event_id>/records", Access.STAFF, parameters=RecordQuery, reply=_RECORD_PAGE)
def download_records(caller: Caller, event_id: str) -> Json:
    """Read the signed records. A new `epoch` means a restore: send again what the server lacks."""
    # The app of release 1.0 says nothing of itself, but every browser's name starts in this way.
    by_old_app = "plans" not in request.args and request.user_agent.string.startswith("Mozilla/")
    page = read_record_page(caller, request.args.get("after"), by_old_app=by_old_app)
    return {
        "event": event_id,
        "epoch": page.epoch,
        "revision": caller.grant.revision,
        "now": clock.now(),
        "records": [record._asdict() for record in page.records],
        "cursor": page.cursor,
        "more": page.more,
    }


def _batch(body: object, name: str) -> list[object]:
    if not isinstance(body, dict) or name not in body:
        raise InputError(name, f"is required: the body must be an object with a list of {name}")
    items = body[name]
    if not isinstance(items, list):
        raise InputError(name, f"must be a list, not {quoted(items)}")
    if len(items) > BATCH_ACTIONS:
        raise SizeLimitError(f"A batch may hold {BATCH_ACTIONS:,} {name}, and this one has {len(items):,}.")
    return items


def _action_page(caller: Caller, scenario_id: str | None) -> Response:
    page = read_log_page(caller, request.args.get("after"), scenario_id)
    # Each body is JSON already.
    actions = ",".join(record.body for record in page.records)
    text = f'{{"actions":[{actions}],"cursor":"{page.cursor}","more":{"true" if page.more else "false"}}}'
    return Response(text, mimetype="application/json")
