"""What the organiser chose at earlier imports of an event's lists."""

from sqlalchemy import Connection, select

from umpire.fields.inputs import Json
from umpire.store.database import save_rows
from umpire.store.tables import import_choices


def read_import_choices(connection: Connection, event_id: str) -> Json:
    return connection.scalar(select(import_choices.c.choices).where(import_choices.c.event_id == event_id)) or {}


def save_import_choices(connection: Connection, event_id: str, choices: Json) -> None:
    save_rows(connection, import_choices, [{"event_id": event_id, "choices": choices}] if choices else [])
