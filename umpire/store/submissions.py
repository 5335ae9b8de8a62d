"""Submitted desk forms, so that any worker or host can detect one that is sent twice."""

from typing import NamedTuple

from sqlalchemy import Connection, delete, select, update

from umpire.fields.inputs import Json
from umpire.store.database import upsert
from umpire.store.tables import events, submissions


class Submission(NamedTuple):
    started_at: int
    outcome: Json | None
    """None while it is being acted on."""


def start(connection: Connection, key: str, now: int) -> bool:
    """False if that key has been started already."""
    statement = upsert(connection, submissions).values(key=key, started_at=now).on_conflict_do_nothing()
    return connection.execute(statement.returning(submissions.c.key)).first() is not None


def find(connection: Connection, key: str) -> Submission | None:
    found = select(submissions.c.started_at, submissions.c.outcome).where(submissions.c.key == key)
    row = connection.execute(found).first()
    return Submission(*row) if row else None


def finish(connection: Connection, key: str, event_id: str | None, outcome: Json) -> None:
    """An outcome may name people, so it is deleted with its event. The form may have just deleted that event."""
    still_there = select(events.c.id).where(events.c.id == event_id).scalar_subquery()
    connection.execute(
        update(submissions).where(submissions.c.key == key).values(event_id=still_there, outcome=outcome)
    )


def forget(connection: Connection, key: str, started_at: int) -> None:
    connection.execute(delete(submissions).where(submissions.c.key == key, submissions.c.started_at == started_at))


def forget_older(connection: Connection, started_at: int) -> None:
    connection.execute(delete(submissions).where(submissions.c.started_at < started_at))
