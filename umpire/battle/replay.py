"""State is the replay of the log, by time and then id, whatever order the actions came in."""

from collections.abc import Iterable
from operator import attrgetter

from umpire.battle.core.actions import Action
from umpire.battle.core.context import Context
from umpire.battle.core.effects import take_effect
from umpire.battle.core.replay_versions import replay_version_of
from umpire.battle.core.setup import Setup
from umpire.battle.core.state import State
from umpire.battle.core.statuses import catch_up, deadline
from umpire.battle.features import KINDS, OBJECTIONS, SLICES, STATUS_HOOKS, TIME_HOOKS
from umpire.battle.log import read_log
from umpire.battle.roster import build_aliases, roster_subjects


def state_at(setup: Setup, scenario_id: str, actions: Iterable[Action], at: int) -> State:
    """`actions` is the whole event's log, in any order."""
    log = read_log(actions, scenario_id)
    scenario = setup.scenarios[scenario_id]
    state = State(
        scenario=scenario_id,
        at=at,
        starts_at=scenario.starts_at,
        numbers=scenario.numbers,
        replay_version=replay_version_of(scenario.numbers),
        aliases=build_aliases(setup, log.registrations),
        subjects=roster_subjects(setup),
        slices={name: each.start(setup) for name, each in SLICES.items()},
    )
    for action in log.actions:
        if action.at > at:
            break
        context = Context(setup, state, OBJECTIONS, STATUS_HOOKS, log.decisions, action, action.at, action.fields)
        take_effect(context, KINDS[action.kind])
    advance_clocks(state, at)
    return state


def advance_clocks(state: State, at: int) -> None:
    """No action may lie between the state's own time and `at`."""
    state.at = at
    for subject in state.subjects.values():
        catch_up(state, subject, at)
        subject.due_at = subject.since if subject.status in ("ready", "release_due") else deadline(state, subject)
    for hook in TIME_HOOKS:
        hook(state)
    state.changes.sort(key=attrgetter("at"))
