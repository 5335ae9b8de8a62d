"""Join codes and staff phones: joining, exchanging a key for a token, and revoking."""

from sqlalchemy import Connection

from umpire.battle.core.posts import Post, post_of
from umpire.fields.inputs import InputError, Json, quoted
from umpire.fields.times import MINUTE
from umpire.services import clock, signing
from umpire.services.errors import NotFoundError, ServiceError, UnauthenticatedError, unknown
from umpire.services.events import get_event
from umpire.services.lockout import limited_attempt
from umpire.store import devices, join_codes
from umpire.store.database import reading, snapshot, writing
from umpire.store.devices import Device
from umpire.store.events import Event, find_event, lock_event
from umpire.store.handovers import find_event_key
from umpire.store.join_codes import JoinCode, random_code
from umpire.store.log import list_held
from umpire.store.tokens import issue_token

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
            raise NotFoundError("This event has no such join code. It may have expired.")
        join_codes.end_code(connection, code.code)


def join(address: str, code: str, name: str) -> Json:
    def attempt(connection: Connection) -> Json | None:
        found = join_codes.find_code(connection, code, clock.now())
        if found is None or found.event_id is None:
            return None
        event = get_event(connection, found.event_id)
        return _credentials(connection, event, enrol_device(connection, event, found, name))

    return limited_attempt(
        address, attempt, NotFoundError("That join code is wrong or has expired. Ask the organiser for one.")
    )


def prove_device(address: str, event_id: str, device: str, key: str, name: str) -> Json:
    """Issues a token to a phone that has a key: a spare that took over a post, or one that a restore has lost."""
    post_of(device)

    def attempt(connection: Connection) -> Json | ServiceError | None:
        event = find_event(connection, event_id)
        if event is None or not signing.matches(key, _key_of(connection, event, device)):
            return None
        lock_event(connection, event_id)
        known = devices.revocations(connection, event_id)
        is_new = device not in known
        is_revoked = ensure_device(connection, event_id, device, known)
        if name and (is_new or not is_revoked):
            devices.revise_device(connection, event_id, device, name=name)
        # Raising here would roll the new device back, and the desk could never reinstate it.
        return revoked_error() if is_revoked else _credentials(connection, event, device)

    outcome = limited_attempt(
        address, attempt, UnauthenticatedError("This phone's key does not fit this event.", code="wrong_key")
    )
    if isinstance(outcome, ServiceError):
        raise outcome
    return outcome


def ensure_device(connection: Connection, event_id: str, device_id: str, revocations: dict[str, bool]) -> bool:
    """Adds the device to the event and to `revocations` if it is new, and returns whether it is revoked.

    A post that a revoked phone handed on is revoked too, unless the server already knew its new holder.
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
    """Returns the join codes for its post that still work, since whoever has the device may know one."""
    change_device(event_id, device_id, revoked=True)
    return [code for code in read_join_codes(event_id) if Post(code.role, code.ccp) == post_of(device_id)]


def enrol_device(connection: Connection, event: Event, code: JoinCode, name: str) -> str:
    device_id = f"{code.role}.{code.ccp or ''}.{random_code(8)}"
    devices.add_device(connection, Device(event.id, device_id, name or _default_name(device_id), clock.now()))
    return device_id


def read_join_codes(event_id: str) -> list[JoinCode]:
    with reading() as connection:
        return join_codes.list_codes(connection, event_id, clock.now())


def revoked_error() -> UnauthenticatedError:
    return UnauthenticatedError("The organiser has revoked this phone.", code="revoked")


def read_devices(event_id: str) -> list[tuple[Device, int]]:
    """Each with its count of held records."""
    with snapshot() as connection:
        held = list_held(connection, event_id)
        return [(each, len(held.get(each.id, ()))) for each in devices.list_devices(connection, event_id)]


def _key_of(connection: Connection, event: Event, device_id: str) -> str:
    return signing.device_key(event.secret, device_id, find_event_key(connection, event.id)).hex()


def _default_name(device_id: str) -> str:
    return f"{post_of(device_id).role.capitalize()} {device_id[-4:]}"


def _credentials(connection: Connection, event: Event, device_id: str) -> Json:
    device = next(each for each in devices.list_devices(connection, event.id) if each.id == device_id)
    post = post_of(device_id)
    return {
        "event": event.id,
        "token": issue_token(connection, event.id, device_id),
        "key": _key_of(connection, event, device_id),
        "device": {"id": device_id, "name": device.name, "role": post.role, "ccp": post.ccp},
        "now": clock.now(),
    }
