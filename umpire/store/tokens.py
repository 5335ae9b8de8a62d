"""Bearer tokens, which are stored only as digests."""

import hashlib
import secrets
from typing import NamedTuple

from sqlalchemy import Connection, Text, and_, bindparam, cast, delete, func, insert, literal_column, null, or_, select

from umpire.store.database import QuickRead
from umpire.store.tables import devices, events, installation, log, scenarios, tokens


class Grant(NamedTuple):
    """A token's holder and the requested event, read in one query because every poll needs both."""

    own_event_id: str | None
    device_id: str | None
    revoked: bool | None
    event_id: str | None
    """None if no event was requested or found. The fields below are then unset."""
    secret: str
    ccps_json: str
    epoch: str
    revision: int
    head: int


_ASKED_EVENT = func.coalesce(
    bindparam("event_id", type_=events.c.id.type),
    select(scenarios.c.event_id).where(scenarios.c.id == bindparam("scenario_id")).scalar_subquery(),
)
_HEAD = (
    select(func.coalesce(func.max(log.c.position), literal_column("0")))
    .where(log.c.event_id == events.c.id)
    .scalar_subquery()
)
_GRANT = QuickRead(
    select(
        tokens.c.event_id,
        tokens.c.device_id,
        devices.c.revoked,
        events.c.id,
        events.c.secret,
        cast(events.c.ccps, Text),
        events.c.epoch,
        events.c.revision,
        _HEAD,
    )
    .select_from(tokens)
    .outerjoin(devices, and_(devices.c.event_id == tokens.c.event_id, devices.c.id == tokens.c.device_id))
    .outerjoin(events, events.c.id == _ASKED_EVENT)
    .where(
        tokens.c.digest == bindparam("digest"),
        or_(tokens.c.expires_at == null(), tokens.c.expires_at > bindparam("now")),
    )
)


def issue_token(
    connection: Connection, event_id: str | None = None, device_id: str | None = None, expires_at: int | None = None
) -> str:
    """With no event and device, the organiser's token for every event."""
    token = f"ump_{secrets.token_urlsafe(32)}"
    save_token(connection, token, event_id, device_id, expires_at)
    return token


def save_token(
    connection: Connection, token: str, event_id: str | None, device_id: str | None, expires_at: int | None
) -> None:
    row = {"digest": _digest(token), "event_id": event_id, "device_id": device_id, "expires_at": expires_at}
    connection.execute(insert(tokens), row)


def find_grant(token: str, now: int, event_id: str | None = None, scenario_id: str | None = None) -> Grant | None:
    row = _GRANT.first({"digest": _digest(token), "now": now, "event_id": event_id, "scenario_id": scenario_id})
    return Grant(*row) if row else None


def end_token(connection: Connection, token: str) -> None:
    connection.execute(delete(tokens).where(tokens.c.digest == _digest(token)))


def end_organiser_tokens(connection: Connection) -> None:
    """Every token and desk sign-in that is good for all events."""
    connection.execute(delete(tokens).where(tokens.c.event_id == null()))


def cookie_secret(connection: Connection) -> str:
    return str(connection.execute(select(installation.c.cookie_secret)).scalar_one())


def _digest(token: str) -> str:
    # A token is 256 random bits, so a slow hash would add nothing.
    return hashlib.sha256(token.encode(errors="replace")).hexdigest()
