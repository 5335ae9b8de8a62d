"""Staff phones: joining with no account, proving an earlier joining, and being revoked."""

from flask import current_app, request
from sqlalchemy import Connection

from umpire.battle.core.posts import Post, post_of
from umpire.fields.inputs import InputError, Json, quoted
from umpire.fields.times import MINUTE
from umpire.services import clock, signing
from umpire.services.events import get_event
from umpire.services.lockout import limited_attempt
from umpire.store import devices, join_codes
from umpire.store.database import reading, writing
from umpire.store.devices import Device
from umpire.store.events import Event, find_event, lock_event
from umpire.store.join_codes import JoinCode, random_code
from umpire.store.tokens import issue_token
from umpire.web.access import revoked
from umpire.web.errors import Refusal, unknown

CODE_LENGTH = 8
_HOUR = 60 * MINUTE


def create_join_code(event_id: str, role: str, ccp: str | None, hours: int) -> JoinCode:
    with writing() as connection:
        ccps = [each["id"] for each in get_event(connection, event_id).ccps]
        if role == "marshal" and ccp not in ccps:
            raise InputError("ccp", f"a marshal needs one of {', '.join(ccps)}, not {quoted(ccp)}")
        if role != "marshal" and ccp is not None:
            raise InputError("ccp", "only a marshal has a CCP")
        code = JoinCode(random_code(CODE_LENGTH), event_id, role, ccp, clock.now() + hours * _HOUR)
        join_codes.add_code(connection, code, clock.now())
        return code


def create_owner_code() -> JoinCode:
    """Signs one browser in to the desk, for every event, within the hour."""
    code = JoinCode(random_code(4 * CODE_LENGTH), None, "organiser", None, clock.now() + _HOUR)
    with writing() as connection:
        join_codes.add_code(connection, code, clock.now())
    return code


def withdraw_join_code(event_id: str, typed: str) -> None:
    """Phones that have joined with it stay."""
    with writing() as connection:
        code = join_codes.find_code(connection, typed, clock.now())
        if code is None or code.event_id != event_id:
            raise Refusal(404, "This event has no such join code. It may have expired.")
        join_codes.end_code(connection, code.code)


def join_link(code: JoinCode) -> str:
    return f"{current_app.config['PUBLIC_URL'] or request.host_url.rstrip('/')}/#/join/{code.code}"


def join(code: str, name: str) -> Json:
    def attempt(connection: Connection) -> Json | None:
        found = join_codes.find_code(connection, code, clock.now())
        if found is None or found.event_id is None:
            return None
        event = get_event(connection, found.event_id)
        return _credentials(connection, event, _enrol(connection, event, found, name))

    return limited_attempt(attempt, Refusal(404, "That join code is wrong or has expired. Ask the organiser for one."))


def use_organiser_code(connection: Connection, typed: str) -> tuple[str | None, str | None] | None:
    """The event and the device that the code signs in to the desk; both are None for the owner."""
    code = join_codes.find_code(connection, typed, clock.now())
    if code is None or code.role != "organiser":
        return None
    if code.event_id is None:
        join_codes.end_code(connection, code.code)
        return None, None
    return code.event_id, _enrol(connection, get_event(connection, code.event_id), code, "Desk")


def prove_device(event_id: str, device: str, key: str, name: str) -> Json:
    """A token for a phone that has a key: a spare that took over a post, or one that a restore has forgotten."""
    post_of(device)

    def attempt(connection: Connection) -> Json | Refusal | None:
        event = find_event(connection, event_id)
        if event is None or not signing.matches(key, signing.device_key(event.secret, device).hex()):
            return None
        lock_event(connection, event_id)
        known = devices.revocations(connection, event_id)
        is_new = device not in known
        is_revoked = ensure_device(connection, event_id, device, known)
        if name and (is_new or not is_revoked):
            devices.revise_device(connection, event_id, device, name=name)
        # Raising here would roll the new device back, and the desk could never reinstate it.
        return revoked() if is_revoked else _credentials(connection, event, device)

    outcome = limited_attempt(attempt, Refusal(401, "This phone's key does not fit this event.", reason="wrong_key"))
    if isinstance(outcome, Refusal):
        raise outcome
    return outcome


def ensure_device(connection: Connection, event_id: str, device_id: str, revocations: dict[str, bool]) -> bool:
    """Whether the device is revoked. A new one is added to the event, and to `revocations`.

    A post that a revoked phone handed on is revoked too, unless the server met its new holder earlier.
    """
    if device_id not in revocations:
        known_ancestors = (revocations[each] for each in signing.ancestors(device_id) if each in revocations)
        revocations[device_id] = next(known_ancestors, False)
        name = _default_name(device_id)
        devices.add_device(connection, Device(event_id, device_id, name, clock.now(), revocations[device_id]))
    return revocations[device_id]


def change_device(event_id: str, device_id: str, **changes: str | bool) -> None:
    """Sets `name` or `revoked`."""
    with writing() as connection:
        if device_id not in devices.revocations(connection, event_id):
            raise unknown("phone", device_id)
        devices.revise_device(connection, event_id, device_id, **changes)


def revoke(event_id: str, device_id: str) -> list[JoinCode]:
    """Gives the codes for its post that still work. Whoever has the device may know one."""
    change_device(event_id, device_id, revoked=True)
    with reading() as connection:
        codes = join_codes.list_codes(connection, event_id, clock.now())
    return [code for code in codes if Post(code.role, code.ccp) == post_of(device_id)]


def _enrol(connection: Connection, event: Event, code: JoinCode, name: str) -> str:
    device_id = f"{code.role}.{code.ccp or ''}.{random_code(8)}"
    devices.add_device(connection, Device(event.id, device_id, name or _default_name(device_id), clock.now()))
    return device_id


def _default_name(device_id: str) -> str:
    return f"{post_of(device_id).role.capitalize()} {device_id[-4:]}"


def _credentials(connection: Connection, event: Event, device_id: str) -> Json:
    device = next(each for each in devices.list_devices(connection, event.id) if each.id == device_id)
    post = post_of(device_id)
    return {
        "event": event.id,
        "token": issue_token(connection, event.id, device_id),
        "key": signing.device_key(event.secret, device_id).hex(),
        "device": {"id": device_id, "name": device.name, "role": post.role, "ccp": post.ccp},
        "now": clock.now(),
    }
