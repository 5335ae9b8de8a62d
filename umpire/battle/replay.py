"""State is the replay of the log, by time and then id, whatever order the actions came in."""

from bisect import bisect_right
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from operator import attrgetter

from umpire.battle.core.actions import Action
from umpire.battle.core.aliases import Aliases, id_of
from umpire.battle.core.context import Context, Decisions
from umpire.battle.core.effects import take_effect
from umpire.battle.core.replay_versions import replay_version_of
from umpire.battle.core.setup import Setup
from umpire.battle.core.state import State
from umpire.battle.core.statuses import catch_up, deadline
from umpire.battle.features import KINDS, OBJECTIONS, SLICES, STATUS_HOOKS, TIME_HOOKS
from umpire.battle.features.carry_over import as_if_still_running, carried_clock
from umpire.battle.log import IN_ORDER, EventLog, Log
from umpire.battle.roster import build_aliases, roster_subjects


@dataclass
class CarriedEarlier:
    kept: tuple[object, list[Action]] | None = None
    """What the carried clocks were worked out from, and the entries that hold them."""


def state_at(setup: Setup, scenario_id: str, actions: Iterable[Action], at: int) -> State:
    """`actions` is the whole event's log, in any order."""
    return replay_log(setup, scenario_id, EventLog.of(list(actions)), at)


def replay_log(setup: Setup, scenario_id: str, event_log: EventLog, at: int) -> State:
    log = scenario_log(setup, event_log, scenario_id)
    state = initial_state(setup, scenario_id, build_aliases(setup, log.registrations))
    replay(setup, state, log.decisions, log.actions[: count_until(log.actions, at)])
    advance_clocks(state, at)
    return state


def scenario_log(setup: Setup, event_log: EventLog, scenario_id: str, earlier: CarriedEarlier | None = None) -> Log:
    """With the clocks that it carries over. `earlier` keeps them from one call to the next with the same setup."""
    log = event_log.of_scenario(scenario_id)
    carries = [action for action in event_log.of_kind("clocks_carried") if action.scenario == scenario_id]
    sources = setup.scenarios.keys() - {scenario_id}
    carry = next((action for action in carries if action.fields["from_scenario"] in sources), None)
    if carry is None:
        return log
    # Leaving this scenario out also ends a loop of scenarios that carry from each other.
    others = [action for action in event_log.standing if action.scenario != scenario_id]
    earlier = earlier or CarriedEarlier()
    kept = earlier.kept
    if kept is None or kept[0] != (carry, log.decisions, others):
        entries = _carried_entries(setup, EventLog.of_standing(others), carry)
        earlier.kept = kept = (carry, log.decisions, others), entries
    own = (action for action in log.actions if action.kind != "clocks_carried")
    return replace(log, actions=sorted([*own, *kept[1]], key=IN_ORDER))


def _carried_entries(setup: Setup, others: EventLog, carry: Action) -> list[Action]:
    """The carry with its clocks, then a copy for each record from a phone that stayed on the earlier scenario."""
    source = carry.fields["from_scenario"]
    log = scenario_log(setup, others, source)
    state = initial_state(setup, source, build_aliases(setup, log.registrations))
    before, after = as_if_still_running(log.actions, carry)
    replay(setup, state, log.decisions, before)
    clocks = [carried_clock(state, subject, carry.at) for subject in state.subjects.values()]
    entries = [replace(carry, fields={"clocks": [clock for clock in clocks if clock.due_at]})]
    for action in after:
        named = id_of(state.aliases, action.subject or "")
        cause = state.subjects[named].cause if named in state.subjects else None
        replay(setup, state, log.decisions, [action])
        if action.scenario and named in state.subjects:
            clock = carried_clock(state, state.subjects[named], action.at, cause)
            if clock.due_at or clock.subject.cause != cause:
                entries.append(
                    replace(carry, id=f"{action.id}+", at=action.at, finer=action.finer, fields={"clocks": [clock]})
                )
    return entries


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
