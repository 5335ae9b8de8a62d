"""Each side's count of men and vehicles by role, and the medics that it is allowed."""

from collections import Counter
from dataclasses import replace
from typing import NamedTuple

from umpire.battle.features.medics import medic_allowance
from umpire.reports.event_snapshot import EventSnapshot
from umpire.rulebooks.loader import LIVE_BOOK, load


class Strength(NamedTuple):
    side: str
    roles: Counter[str]
    medics_allowed: int | None


def count_strengths(event: EventSnapshot) -> list[Strength]:
    """Includes the gate's walk-ons and changes of side."""
    numbers = event.state(event.current_scenario()).numbers if event.setup.scenarios else load(LIVE_BOOK).numbers
    state = replace(event.roster_state, numbers=numbers)
    strengths = []
    for side in (*event.setup.sides, None):
        own = [each for each in state.subjects.values() if each.side == side and (each.role or each.vehicle)]
        allowed = medic_allowance(state, side).expected.allowed if side else None
        strengths.append(Strength(event.side_name(side), Counter(each.role or "vehicle" for each in own), allowed))
    return [strength for strength in strengths if strength.roles]
