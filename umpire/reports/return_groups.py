"""Holds ready men until their group is full. The replay does not know of it. `return-group.ts` is its twin."""

from collections.abc import Sequence
from dataclasses import dataclass

from umpire.battle.core.state import State
from umpire.battle.core.subjects import Subject
from umpire.fields.times import MINUTE
from umpire.rules.book import side_setting


@dataclass(frozen=True)
class Hold:
    size: int
    missing: int
    goes_at: int | None
    """The latest that they go, if a limit or the waiting men's times say."""


def hold_at(state: State, side: str, ready: Sequence[Subject], waiting: Sequence[Subject]) -> Hold | None:
    """None if nobody is held. Both lists are in order of return. A vehicle is neither held nor counted."""
    size, wait = (side_setting(state.numbers, name, side) for name in ("return_group", "group_wait_minutes"))
    men = [each for each in ready if not each.vehicle]
    missing = (size or 1) - len(men)
    if not men or missing <= 0:
        return None
    limit = None if wait is None else (men[0].due_at or 0) + wait * MINUTE
    if limit is not None and limit <= state.at:
        return None
    last_needed = [each.due_at for each in waiting if not each.vehicle][missing - 1 : missing]
    return Hold(size, missing, min((at for at in (limit, *last_needed) if at is not None), default=None))
