"""What a server keeps about an event that a phone started and handed over."""

from dataclasses import asdict, dataclass

from sqlalchemy import Connection, bindparam, select

from umpire.fields.inputs import Json
from umpire.store.database import save_rows
from umpire.store.tables import handovers

_KEY = select(handovers.c.event_key).where(handovers.c.event_id == bindparam("event_id"))


@dataclass(frozen=True)
class Handover:
    event_id: str
    event_key: str
    version: list[int]
    """Of the latest setup that was handed over: its editor's term, its revision, and 1 if the editor sent it."""
    parts: Json
    """That setup's parts, by key."""


def find_handover(connection: Connection, event_id: str) -> Handover | None:
    row = connection.execute(select(handovers).where(handovers.c.event_id == event_id)).first()
    return Handover(**row._mapping) if row else None


def find_event_key(connection: Connection, event_id: str) -> str | None:
    key: str | None = connection.scalar(_KEY, {"event_id": event_id})
    return key


def save_handover(connection: Connection, handover: Handover) -> None:
    save_rows(connection, handovers, [asdict(handover)])
