"""The sides, CCPs, scenarios, plans and members that were deleted from an event's setup, or lost in a restore."""

from dataclasses import dataclass
from functools import cached_property, partial

from sqlalchemy import Connection

from umpire.fields.inputs import Json
from umpire.services.events import get_event
from umpire.store.absent import KINDS, StoredPart, list_parts
from umpire.store.database import snapshot
from umpire.store.log import count_actions
from umpire.store.members import list_members, member_ids
from umpire.store.scenarios import list_plans


@dataclass(frozen=True)
class AbsentPart(StoredPart):
    records: int = 0
    """How many records of this scenario are in the log."""

    @property
    def undecided(self) -> bool:
        """It is lost, or it was deleted and more of its records have arrived since."""
        return not self.deleted or self.records > self.records_seen


class SetupContents:
    """The ids in the setup, by kind."""

    def __init__(self, connection: Connection, event_id: str) -> None:
        event = get_event(connection, event_id)
        self._list_members = partial(list_members, connection, event_id)
        plans = list_plans(connection, event_id)
        self.ids = {
            "side": {side["id"] for side in event.sides},
            "ccp": {ccp["id"] for ccp in event.ccps},
            "scenario": set(plans),
            "plan": {key for key, plan in plans.items() if plan is not None},
            "member": member_ids(connection, event_id),
        }

    def has(self, part: StoredPart) -> bool:
        """A lost member is still absent if the setup has only the spare tag that he was given."""
        if part.id not in self.ids[part.kind]:
            return False
        is_someone = part.kind == "member" and part.details is not None and part.details["kind"] != "spare"
        return not (is_someone and part.id in self._spares)

    @cached_property
    def _spares(self) -> set[str]:
        return {member["id"] for member in self._list_members() if member["kind"] == "spare"}


def list_absent(connection: Connection, event_id: str) -> list[AbsentPart]:
    """In an order in which they can be restored."""
    parts = sorted(list_parts(connection, event_id), key=lambda part: KINDS.index(part.kind))
    if not parts:
        return []
    present = SetupContents(connection, event_id)
    return [
        AbsentPart(**vars(part), records=count_actions(connection, event_id, part.id) if part.kind == "scenario" else 0)
        for part in parts
        if not present.has(part)
    ]


def read_absent(event_id: str) -> list[AbsentPart]:
    """The parts that can be restored."""
    with snapshot() as connection:
        return [part for part in list_absent(connection, event_id) if part.details]


def deleted_keys(connection: Connection, event_id: str) -> list[str]:
    """The keys of the parts that phones should drop. They keep anything else that a new setup lacks."""
    return [part.key for part in list_absent(connection, event_id) if not part.undecided]


def lost_members(connection: Connection, event_id: str) -> list[Json]:
    absent = list_absent(connection, event_id)
    return [part.details for part in absent if part.kind == "member" and part.details and not part.deleted]
