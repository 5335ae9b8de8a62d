"""The short codes by which staff join, and the count of wrong guesses."""

import secrets
from dataclasses import asdict, dataclass

from sqlalchemy import Connection, delete, insert, select

from umpire.store.database import upsert
from umpire.store.tables import failed_sign_ins, join_codes

# Crockford's base 32, which leaves out the letters that are mistaken for digits.
ALPHABET = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"
_LOOK_ALIKES = str.maketrans("OIL", "011")


@dataclass(frozen=True)
class JoinCode:
    code: str
    event_id: str | None
    role: str
    ccp: str | None
    expires_at: int


def random_code(length: int) -> str:
    return "".join(secrets.choice(ALPHABET) for _ in range(length))


def add_code(connection: Connection, code: JoinCode, now: int) -> None:
    connection.execute(delete(join_codes).where(join_codes.c.expires_at <= now))
    connection.execute(insert(join_codes), asdict(code))


def find_code(connection: Connection, typed: str, now: int) -> JoinCode | None:
    """Letter case, spaces and hyphens do not matter."""
    code = "".join(character for character in typed.upper().translate(_LOOK_ALIKES) if character in ALPHABET)
    row = connection.execute(select(join_codes).where(join_codes.c.code == code, join_codes.c.expires_at > now)).first()
    return JoinCode(**row._mapping) if row else None


def list_codes(connection: Connection, event_id: str, now: int) -> list[JoinCode]:
    found = select(join_codes).where(join_codes.c.event_id == event_id, join_codes.c.expires_at > now)
    return [JoinCode(**row._mapping) for row in connection.execute(found.order_by(join_codes.c.expires_at))]


def end_code(connection: Connection, code: str) -> None:
    connection.execute(delete(join_codes).where(join_codes.c.code == code))


def count_failure(connection: Connection, address: str, period: int, change: int = 1) -> int:
    """Returns the new count. On PostgreSQL its row stays locked, so guesses made at once are counted in turn."""
    connection.execute(delete(failed_sign_ins).where(failed_sign_ins.c.period < period - 1))
    count = failed_sign_ins.c["count"]
    statement = upsert(connection, failed_sign_ins).values(address=address, period=period, count=change)
    adding = statement.on_conflict_do_update(index_elements=["address", "period"], set_={"count": count + change})
    return int(connection.execute(adding.returning(count)).scalar_one())
