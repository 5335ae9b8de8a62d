"""Scenarios, as the organiser set them up. What happens to one on the day is in the log."""

from dataclasses import asdict, dataclass

from sqlalchemy import Connection, bindparam, delete, func, select

from umpire.fields.inputs import Json
from umpire.store.absent import StoredPart, save_parts
from umpire.store.database import save_rows
from umpire.store.events import revise_event
from umpire.store.log import count_actions
from umpire.store.tables import absent_parts, scenarios

_IDS = select(scenarios.c.id).where(scenarios.c.event_id == bindparam("event_id"))
_PLANS = _IDS.add_columns(scenarios.c.plan)
_EVER_KNOWN = _IDS.union_all(
    select(func.replace(absent_parts.c.key, "scenario:", "")).where(
        absent_parts.c.event_id == bindparam("event_id"), absent_parts.c.key.startswith("scenario:")
    )
)


@dataclass(frozen=True)
class Scenario:
    id: str
    event_id: str
    name: str
    starts_at: int
    ends_at: int | None
    notes: str
    settings: Json
    """The organiser's changes, laid over the club's."""
    book: Json
    """The rulebook's numbers when the scenario was made."""
    plan: Json | None = None
    """None if it has never had one. A plan that was cleared is empty."""
    score_released: bool = False
    house_rules: Json | None = None
    """The club's `name`, `off`, `settings` and `paragraphs` when the scenario was made."""


def save_scenario(connection: Connection, scenario: Scenario) -> None:
    revise_event(connection, scenario.event_id)
    save_rows(connection, scenarios, [asdict(scenario)])


def find_scenario(connection: Connection, scenario_id: str) -> Scenario | None:
    row = connection.execute(select(scenarios).where(scenarios.c.id == scenario_id)).first()
    return Scenario(**row._mapping) if row else None


def list_scenarios(connection: Connection, event_id: str) -> list[Scenario]:
    """Earliest first."""
    found = select(scenarios).where(scenarios.c.event_id == event_id).order_by(scenarios.c.starts_at, scenarios.c.id)
    return [Scenario(**row._mapping) for row in connection.execute(found)]


def list_plans(connection: Connection, event_id: str) -> dict[str, Json | None]:
    """By the id of every scenario. It does not parse their numbers, which are 25 kB each."""
    return {row.id: row.plan for row in connection.execute(_PLANS, {"event_id": event_id})}


def scenario_ids(connection: Connection, event_id: str) -> set[str]:
    return set(connection.scalars(_IDS, {"event_id": event_id}))


def ever_known_ids(connection: Connection, event_id: str) -> set[str]:
    """Includes those of deleted and lost scenarios, which a phone may have played."""
    return set(connection.scalars(_EVER_KNOWN, {"event_id": event_id}))


def remove_scenario(connection: Connection, scenario: Scenario) -> None:
    revise_event(connection, scenario.event_id)
    records = count_actions(connection, scenario.event_id, scenario.id)
    kept = StoredPart(f"scenario:{scenario.id}", True, asdict(scenario), records_seen=records)
    save_parts(connection, scenario.event_id, [kept])
    connection.execute(delete(scenarios).where(scenarios.c.id == scenario.id))
