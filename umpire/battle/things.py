"""What a scenario holds besides men and vehicles. Each has the id of the action that made it."""

from dataclasses import dataclass
from typing import Literal

from umpire.battle.core.clocks import Clock
from umpire.fields.inputs import Json


@dataclass(slots=True)
class Minefield:
    id: str
    name: str
    side: str
    layer: str
    taped: bool
    width_yd: int
    depth_yd: int
    tape_yd: int
    mines: int
    allowed: bool
    """False if it was laid against the rules. It then stops nobody, but must still be picked up."""
    mines_recovered: int = 0
    tape_recovered: bool = False


@dataclass(slots=True)
class Clearer:
    subject: str
    method: str
    clock: Clock
    """From when he joined, for the length of one square."""
    squares: int = 0
    due_at: int | None = None


@dataclass(slots=True)
class Lane:
    id: str
    field: str
    width_yd: int
    square_yd: int
    cleared: list[int]
    """A number for each yard of depth from the near edge, with a bit for each cleared yard from the left."""
    clearers: list[Clearer]
    rounds: int = 0
    """Small-arms rounds towards the next patch."""
    open: bool = False
    opens_at: int | None = None
    """When it opened, or will at this rate."""


@dataclass(slots=True)
class Gun:
    id: str
    name: str
    side: str
    supply: str
    stock: int
    """Boxes or rounds, with canister counted apart."""
    left: int
    canister: int
    canister_left: int
    burst_left: int
    """Milliseconds of fire left in this box, as of the last stop."""
    status: Literal["ready", "firing", "reloading", "dry"] = "ready"
    due_at: int | None = None


@dataclass(slots=True)
class Mission:
    id: str
    side: str
    support: str
    target: str | None
    bore_mm: float | None
    corrects: str | None
    called_at: int
    clock: Clock
    due_at: int | None = None
    resolved: Json | None = None


@dataclass(slots=True)
class Structure:
    id: str
    name: str
    structure: str
    destroyed_at: int
    repaired_at: int | None = None
