"""Members who were taken off the roster, and putting one back."""

from umpire.fields.inputs import Json
from umpire.services.absent import read_absent
from umpire.services.recovery import take_back
from umpire.services.rosters import find_member


def read_removed(event_id: str) -> list[Json]:
    return [part.details for part in read_absent(event_id) if part.kind == "member" and part.deleted and part.details]


def put_back(event_id: str, member_id: str) -> tuple[Json, bool]:
    """The member, and whether he needed a new number."""
    taken = take_back(event_id, [f"member:{member_id}"])
    return find_member(event_id, member_id), bool(taken.renumbered)
