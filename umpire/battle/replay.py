"""State is the replay of the log, by time and then id, whatever order the actions came in."""

from bisect import bisect_right
from collections.abc import Iterable, Sequence
from operator import attrgetter

from umpire.battle.core.actions import Action
from umpire.battle.core.aliases import Aliases
from umpire.battle.core.context import Context, Decisions
from umpire.battle.core.effects import take_effect
from umpire.battle.core.replay_versions import replay_version_of
from umpire.battle.core.setup import Setup
from umpire.battle.core.state import State
from umpire.battle.core.statuses import catch_up, deadline
from umpire.battle.features import KINDS, OBJECTIONS, SLICES, STATUS_HOOKS, TIME_HOOKS
from umpire.battle.log import EventLog
from umpire.battle.roster import build_aliases, roster_subjects


def state_at(setup: Setup, scenario_id: str, actions: Iterable[Action], at: int) -> State:
    """`actions` is the whole event's log, in any order."""
    log = EventLog.of(list(actions)).of_scenario(scenario_id)
    state = initial_state(setup, scenario_id, build_aliases(setup, log.registrations))
    replay(setup, state, log.decisions, log.actions[: count_until(log.actions, at)])
    advance_clocks(state, at)
    return state


def count_until(actions: Sequence[Action], at: int) -> int:
    """How many of these, which are in order, have happened by `at`."""
    return bisect_right(actions, at, key=attrgetter("at"))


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


def advance_clocks(state: State, at: int) -> None:
    """No action may lie between the state's own time and `at`."""
    state.at = at
    for subject in state.subjects.values():
        catch_up(state, subject, at)
        subject.due_at = subject.since if subject.status in ("ready", "release_due") else deadline(state, subject)
    for hook in TIME_HOOKS:
        hook(state)
    state.changes.sort(key=attrgetter("at"))
