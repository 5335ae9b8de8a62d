"""Bridges, buildings and fortifications (V.3)."""

from umpire.battle.core.context import Turn
from umpire.battle.core.statuses import meet
from umpire.battle.core.subjects import FIGHTING
from umpire.battle.features.casualties import fall
from umpire.battle.features.minefields import is_in_play
from umpire.battle.features.vehicles import knocked_out
from umpire.battle.things import Structure


def structure_destroyed(turn: Turn) -> None:
    if turn.stopped_by(_against_demolition(turn)):
        return
    structure = Structure(turn.action.id, turn.fields["name"], turn.fields["structure"], turn.at)
    turn.state.structures[structure.id] = structure
    for name in turn.fields.get("inside", ()):
        occupant = meet(turn, name)
        if occupant.status in FIGHTING:
            (knocked_out if occupant.vehicle else fall)(turn, occupant)


def _against_demolition(turn: Turn) -> str | None:
    if not is_in_play(turn):
        return "demolition_outside_play"
    if turn.fields["method"] != "burning":
        return None
    if turn.fields["structure"] != "wooden_bridge":
        return "will_not_burn"
    return "petrol_short" if turn.fields.get("gallons", 0) < turn.state.numbers["bridge_gallons"] else None


def structure_repaired(turn: Turn) -> None:
    structure = turn.state.structures.get(turn.named_id("structure"))
    if structure and structure.repaired_at is None:
        structure.repaired_at = turn.at
