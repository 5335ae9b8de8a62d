"""The state before any action, and applying actions to it."""

from collections.abc import Iterable

from umpire.battle.core.actions import Action
from umpire.battle.core.aliases import Aliases
from umpire.battle.core.context import Context, Decisions
from umpire.battle.core.effects import take_effect
from umpire.battle.core.replay_versions import replay_version_of
from umpire.battle.core.setup import Setup
from umpire.battle.core.state import State
from umpire.battle.features import KINDS, OBJECTIONS, SLICES, STATUS_HOOKS
from umpire.battle.roster import roster_subjects


def initial_state(setup: Setup, scenario_id: str, aliases: Aliases) -> State:
    scenario = setup.scenarios[scenario_id]
    return State(
        scenario=scenario_id,
        at=0,
        starts_at=scenario.starts_at,
        numbers=scenario.numbers,
        replay_version=replay_version_of(scenario.numbers),
        aliases=aliases,
        subjects=roster_subjects(setup),
        slices={name: each.start(setup) for name, each in SLICES.items()},
    )


def replay(setup: Setup, state: State, decisions: Decisions, actions: Iterable[Action]) -> None:
    """An effect goes by its action's time. `state.at` is set only by `advance_clocks`."""
    for action in actions:
        context = Context(setup, state, OBJECTIONS, STATUS_HOOKS, decisions, action, action.at, action.fields)
        take_effect(context, KINDS[action.kind])
