"""A scenario's plan: its phases, objectives and timed orders. Minutes count from the scenario's real start."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Annotated, Self

from umpire.battle.core.action_fields import SIDE, one_of, short_text
from umpire.fields.inputs import Count, Json, Several, Text

PLAN_ID = Text("Id", longest=64)
POINTS = Count("Points", least=-1_000_000, most=1_000_000)
_MINUTE = Count("Minutes from the start", unit="minutes")
_SIDES = Several("Sides", SIDE, most=12)


@dataclass(frozen=True, slots=True)
class Phase:
    id: Annotated[str, PLAN_ID]
    name: Annotated[str, short_text("Name")]
    minute: Annotated[int, _MINUTE]


@dataclass(frozen=True, slots=True)
class Objective:
    id: Annotated[str, PLAN_ID]
    name: Annotated[str, short_text("Name")]
    kind: Annotated[str, one_of("Kind", "hold", "check", "deed", "loss")]
    points: Annotated[int, POINTS]
    sides: Annotated[Sequence[str], _SIDES] = ()
    """Who can score. With none, every side can."""
    from_minute: Annotated[int, _MINUTE] = 0
    until_minute: Annotated[int | None, _MINUTE] = None
    every_minutes: Annotated[int, Count("Held for", unit="minutes", least=1)] = 1
    at_minutes: Annotated[Sequence[int], Several("Checked at", _MINUTE, most=200)] = ()
    """With none, it is checked at the scenario's end."""
    times: Annotated[int, Count("Times for each side", least=1)] = 1
    of: Annotated[str | None, one_of("Losses of", "men", "vehicles")] = None

    def is_open_to(self, side: str) -> bool:
        return not self.sides or side in self.sides


@dataclass(frozen=True, slots=True)
class Order:
    id: Annotated[str, PLAN_ID]
    minute: Annotated[int, _MINUTE]
    title: Annotated[str, short_text("Title")]
    to: Annotated[Sequence[str], _SIDES] = ()
    """With none, it is a reminder for the referees."""
    text: Annotated[str, Text("Text", longest=10_000)] = ""


@dataclass(frozen=True, slots=True)
class Plan:
    phases: Sequence[Phase] = ()
    objectives: Mapping[str, Objective] = field(default_factory=dict)
    orders: Mapping[str, Order] = field(default_factory=dict)
    counts_losses: bool = False

    @classmethod
    def from_json(cls, plan: Json) -> Self:
        """Of a plan that `check_plan` has passed."""
        objectives = {row["id"]: Objective(**row) for row in plan.get("objectives", ())}
        return cls(
            phases=[Phase(**row) for row in plan.get("phases", ())],
            objectives=objectives,
            orders={row["id"]: Order(**row) for row in plan.get("orders", ())},
            counts_losses=any(objective.kind == "loss" for objective in objectives.values()),
        )


NO_PLAN = Plan()
