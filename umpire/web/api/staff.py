"""Join codes and staff phones."""

from umpire.fields.inputs import Json
from umpire.fields.times import format_time
from umpire.services import clock, log_append, staff
from umpire.services.caller import Caller
from umpire.services.errors import ConflictError
from umpire.services.readiness import save_report
from umpire.services.schemas import DeviceName, DeviceProof, Joining, NewJoinCode, OfDevice, Readiness
from umpire.services.setups import device_json
from umpire.store.devices import Device
from umpire.store.join_codes import JoinCode
from umpire.web.access import Access, client_address
from umpire.web.api.routes import Routes
from umpire.web.api.shapes import FLAG, OPTIONAL_TEXT, OPTIONAL_TIME, TEXT, TIME, WHOLE, list_of, object_of
from umpire.web.responses import join_link

api = Routes("staff", "Phones join with a code and need no account")
_CODE = object_of(code=TEXT, link=TEXT, role=TEXT, ccp=OPTIONAL_TEXT, expires_at=TIME)
_POST = {"id": TEXT, "name": TEXT, "role": TEXT, "ccp": OPTIONAL_TEXT}
_CREDENTIALS = object_of(event=TEXT, token=TEXT, key=TEXT, device=object_of(**_POST), now=WHOLE)
_DEVICE = object_of(**_POST, revoked=FLAG, reported_at=OPTIONAL_TIME, held_records=WHOLE)
_DONE = object_of(event=TEXT)
_REVOKED = object_of(event=TEXT, codes=list_of(_CODE))


@api.add("POST /events/<id:event_id>/join-codes", Access.ORGANISER, body=NewJoinCode, reply=_CODE, status=201)
def create_join_code(caller: Caller, event_id: str, body: Json) -> Json:
    """Make a code by which any number of phones can join in one role, until it expires."""
    return _code_json(staff.create_join_code(event_id, **body))


@api.add("GET /events/<id:event_id>/join-codes", Access.ORGANISER, reply=object_of(codes=list_of(_CODE)))
def list_join_codes(caller: Caller, event_id: str) -> Json:
    """List the codes that have not expired."""
    return {"codes": [_code_json(code) for code in staff.read_join_codes(event_id)]}


@api.add("DELETE /events/<id:event_id>/join-codes/<id:code>", Access.ORGANISER, reply=_DONE)
def withdraw_join_code(caller: Caller, event_id: str, code: str) -> Json:
    """Withdraw a code. Phones that have joined with it stay."""
    staff.withdraw_join_code(event_id, code)
    return {"event": event_id}


@api.add("POST /join", Access.ANYONE, body=Joining, reply=_CREDENTIALS, status=201)
def join(body: Json) -> Json:
    """Exchange a join code for a token and a signing key."""
    return staff.join(client_address(), **body)


@api.add(
    "POST /events/<id:event_id>/tokens", Access.ANYONE, body=DeviceProof, reply=_CREDENTIALS, status=201, internal=True
)
def prove_device(event_id: str, body: Json) -> Json:
    """Exchange a phone's signing key for a token: after a hand-over, or after the server was restored."""
    return staff.prove_device(client_address(), event_id, **body)


@api.add("PUT /events/<id:event_id>/readiness", Access.STAFF, body=Readiness, reply=_DONE, internal=True)
def report_readiness(caller: Caller, event_id: str, body: Json) -> Json:
    """Report whether this phone is ready for the field."""
    if caller.grant.device_id is None:
        raise ConflictError("Only a phone that has joined can report its readiness.")
    save_report(event_id, caller.grant.device_id, body, clock.now())
    return {"event": event_id}


@api.add("GET /events/<id:event_id>/devices", Access.REFEREES, reply=object_of(devices=list_of(_DEVICE)))
def list_phones(caller: Caller, event_id: str) -> Json:
    """List the phones, each with its last report."""
    return {"devices": [_phone_json(device, held) for device, held in staff.read_devices(event_id)]}


@api.add("POST /events/<id:event_id>/devices/rename", Access.ORGANISER, body=DeviceName, reply=_DONE)
def rename_phone(caller: Caller, event_id: str, body: Json) -> Json:
    """Rename a phone."""
    staff.change_device(event_id, body["device"], name=body["name"])
    return {"event": event_id}


@api.add("POST /events/<id:event_id>/devices/revoke", Access.ORGANISER, body=OfDevice, reply=_REVOKED)
def revoke_phone(caller: Caller, event_id: str, body: Json) -> Json:
    """Revoke a phone. Its records that arrive from now on are held. `codes` would let it join again."""
    return {"event": event_id, "codes": [_code_json(code) for code in staff.revoke(event_id, body["device"])]}


@api.add("POST /events/<id:event_id>/devices/reinstate", Access.ORGANISER, body=OfDevice, reply=_DONE)
def reinstate_phone(caller: Caller, event_id: str, body: Json) -> Json:
    """Let a revoked phone work again."""
    staff.change_device(event_id, body["device"], revoked=False)
    return {"event": event_id}


@api.add(
    "POST /events/<id:event_id>/devices/readmit", Access.ORGANISER, body=OfDevice, reply=object_of(readmitted=WHOLE)
)
def readmit_records(caller: Caller, event_id: str, body: Json) -> Json:
    """Move a revoked phone's held records into the log."""
    return {"event": event_id, "readmitted": log_append.readmit(caller, body["device"])}


def _phone_json(device: Device, held: int) -> Json:
    reported_at = None if device.reported_at is None else format_time(device.reported_at)
    return {**device_json(device), "readiness": device.readiness, "reported_at": reported_at, "held_records": held}


def _code_json(code: JoinCode) -> Json:
    link, expires_at = join_link(code), format_time(code.expires_at)
    return {"code": code.code, "link": link, "role": code.role, "ccp": code.ccp, "expires_at": expires_at}
