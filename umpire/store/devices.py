"""The staff phones that an event knows."""

from dataclasses import asdict, dataclass

from sqlalchemy import Connection, Update, bindparam, select, update

from umpire.fields.inputs import Json
from umpire.store.database import upsert
from umpire.store.events import revise_event
from umpire.store.tables import devices

_REPORTS = select(devices.c.readiness).where(devices.c.event_id == bindparam("event_id"))
_REVOCATIONS = select(devices.c.id, devices.c.revoked).where(devices.c.event_id == bindparam("event_id"))


@dataclass(frozen=True)
class Device:
    event_id: str
    id: str
    name: str
    joined_at: int
    revoked: bool = False
    readiness: Json | None = None
    reported_at: int | None = None


def add_device(connection: Connection, device: Device) -> None:
    """A device that is already stored is left unchanged."""
    revise_event(connection, device.event_id)
    connection.execute(upsert(connection, devices).on_conflict_do_nothing(), asdict(device))


def list_devices(connection: Connection, event_id: str) -> list[Device]:
    found = select(devices).where(devices.c.event_id == event_id).order_by(devices.c.joined_at, devices.c.id)
    return [Device(**row._mapping) for row in connection.execute(found)]


def list_reports(connection: Connection, event_id: str) -> list[Json]:
    """The latest readiness report of each device that has made one."""
    return [report for report in connection.scalars(_REPORTS, {"event_id": event_id}) if report]


def revocations(connection: Connection, event_id: str) -> dict[str, bool]:
    """For each known device, whether it is revoked."""
    return {row.id: row.revoked for row in connection.execute(_REVOCATIONS, {"event_id": event_id})}


def revise_device(connection: Connection, event_id: str, device_id: str, **changes: str | bool) -> None:
    revise_event(connection, event_id)
    connection.execute(_update(event_id, device_id).values(changes))


def save_readiness(connection: Connection, event_id: str, device_id: str, readiness: Json, now: int) -> None:
    connection.execute(_update(event_id, device_id).values(readiness=readiness, reported_at=now))


def _update(event_id: str, device_id: str) -> Update:
    return update(devices).where(devices.c.event_id == event_id, devices.c.id == device_id)
