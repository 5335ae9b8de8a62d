"""What the API's state holds for referees and the organiser alone."""

from umpire.battle.core.setup import Setup
from umpire.battle.core.state import State
from umpire.battle.plan_schedule import current_phase, list_due, order_times
from umpire.battle.score import changes_of_hands, score_entries, score_of
from umpire.battle.serialise import plain
from umpire.fields.inputs import Json
from umpire.fields.times import format_time


def plan_state_json(setup: Setup, state: State) -> Json:
    plan, score = setup.plan_of(state.scenario), score_of(setup, state)
    phase, due = current_phase(plan, state), list_due(plan, state)
    objectives = [{"id": each.id, "holder": each.holder, "points": each.points} for each in score.objectives]
    orders = [
        {
            "id": each.id,
            "due_at": format_time(each.due_at),
            "delivered_at": None if each.delivered_at is None else format_time(each.delivered_at),
        }
        for each in order_times(plan, state)
    ]
    return {
        "score": {"sides": score.sides, "objectives": objectives},
        "orders": orders,
        "phase": phase.id if phase else None,
        "next_due": plain(due[0]) if due else None,
    }


def score_history_json(setup: Setup, state: State) -> Json:
    return {"score_entries": plain(score_entries(setup, state)), "holdings": plain(changes_of_hands(state))}
