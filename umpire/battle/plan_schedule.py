"""The plan against the clock: its phase, its orders, and what is due next. The twin is `battle/plan-schedule.ts`."""

from dataclasses import dataclass
from operator import attrgetter
from typing import Literal

from umpire.battle.core.plan import Phase, Plan
from umpire.battle.core.state import State
from umpire.battle.features.plan import DELIVERIES
from umpire.fields.times import MINUTE


@dataclass(frozen=True, slots=True)
class OrderTimes:
    id: str
    due_at: int
    delivered_at: int | None


@dataclass(frozen=True, slots=True)
class Due:
    what: Literal["phase", "check", "order"]
    id: str
    at: int


def order_times(plan: Plan, state: State) -> list[OrderTimes]:
    """The first delivery stands."""
    delivered = {each.order: each.at for each in reversed(DELIVERIES.of(state))}
    return [
        OrderTimes(order.id, state.starts_at + order.minute * MINUTE, delivered.get(order.id))
        for order in plan.orders.values()
    ]


def current_phase(plan: Plan, state: State) -> Phase | None:
    """None before the first phase, and after the scenario's end."""
    begun = [phase for phase in plan.phases if state.starts_at + phase.minute * MINUTE <= state.at]
    return max(reversed(begun), key=attrgetter("minute")) if begun and state.ended_at is None else None


def list_due(plan: Plan, state: State) -> list[Due]:
    """Soonest first: the orders that are not delivered, even if late, the phases to come, and each next check."""
    if state.ended_at is not None:
        return []
    start, passed = state.starts_at, (state.at - state.starts_at) // MINUTE
    due = [Due("phase", phase.id, start + phase.minute * MINUTE) for phase in plan.phases if phase.minute > passed]
    for each in filter(attrgetter("at_minutes"), plan.objectives.values()):
        minute = min((m for m in each.at_minutes if m > passed and m >= each.from_minute), default=None)
        if minute is not None and (each.until_minute is None or minute <= each.until_minute):
            due.append(Due("check", each.id, start + minute * MINUTE))
    due += (Due("order", each.id, each.due_at) for each in order_times(plan, state) if each.delivered_at is None)
    return sorted(due, key=attrgetter("at"))
