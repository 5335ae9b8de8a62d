"""The clubs' rules files that scenarios can start from."""

from dataclasses import asdict, dataclass

from sqlalchemy import Connection, delete, select

from umpire.store.database import save_rows
from umpire.store.tables import house_rules


@dataclass(frozen=True)
class RulesFile:
    id: str
    event_id: str | None
    """The event whose own organiser made it. With none, every event can use it."""
    name: str
    text: str


def save_rules_file(connection: Connection, file: RulesFile) -> None:
    save_rows(connection, house_rules, [asdict(file)])


def find_rules_file(connection: Connection, rules_id: str) -> RulesFile | None:
    row = connection.execute(select(house_rules).where(house_rules.c.id == rules_id)).first()
    return RulesFile(**row._mapping) if row else None


def list_rules_files(connection: Connection, event_id: str | None) -> list[RulesFile]:
    """By name: those that an event can use, or with no event, all."""
    found = select(house_rules)
    if event_id:
        found = found.where(house_rules.c.event_id.is_(None) | (house_rules.c.event_id == event_id))
    files = (RulesFile(**row._mapping) for row in connection.execute(found))
    return sorted(files, key=lambda file: (file.name.casefold(), file.id))


def remove_rules_file(connection: Connection, rules_id: str) -> None:
    connection.execute(delete(house_rules).where(house_rules.c.id == rules_id))
