"""What the desk can say of each staff phone, from its last report."""

from dataclasses import dataclass

from umpire.battle.rights import post_of
from umpire.battle.times import MINUTE
from umpire.store.database import snapshot
from umpire.store.devices import Device, list_devices
from umpire.store.events import Event
from umpire.store.log import list_held
from umpire.web.desk.forms import counted

_WANTING = {
    "app_cached": "The app is not saved for use offline",
    "camera": "The camera is not ready",
    "storage": "It is short of storage",
}


@dataclass(frozen=True)
class Phone:
    device: Device
    post: str
    faults: list[str]
    held_records: int

    def holds(self, amendment_id: str) -> bool:
        return amendment_id in ((self.device.readiness or {}).get("scenario_version") or "")


def post_name(event: Event, role: str, ccp_id: str | None) -> str:
    ccps = {ccp["id"]: ccp["name"] for ccp in event.ccps}
    return f"{role.capitalize()}, {ccps.get(ccp_id, ccp_id)}" if ccp_id else role.capitalize()


def read_phones(event: Event) -> list[Phone]:
    with snapshot() as connection:
        devices, held = list_devices(connection, event.id), list_held(connection, event.id)
    phones = []
    for device in devices:
        post = post_of(device.id)
        name = post_name(event, post.role, post.ccp)
        phones.append(
            Phone(device, name, _faults(device, _revision_owed(device, devices, event)), len(held.get(device.id, ())))
        )
    return phones


def _revision_owed(device: Device, devices: list[Device], event: Event) -> int:
    """Each joining raises the revision by one, but a phone that has yet to hear of a colleague is no less ready."""
    return event.revision - sum(other.joined_at > (device.reported_at or 0) for other in devices)


def _faults(device: Device, revision_owed: int) -> list[str]:
    report = device.readiness
    if report is None:
        return ["It has not reported"]
    faults = [fault for check, fault in _WANTING.items() if not report.get(check)]
    if (report.get("revision") or 0) < revision_owed:
        faults.append("Its roster and scenarios are not the latest")
    if minutes := abs(report.get("clock_offset_ms") or 0) // MINUTE:
        faults.append(f"Its clock differs from the server's by {counted(minutes, 'minute')}")
    faults += [f"{counted(report[what], 'record')} {what}" for what in ("unsent", "rejected") if report.get(what)]
    return faults
