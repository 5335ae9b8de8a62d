"""State is the replay of the log, by time and then id, whatever order the actions came in."""

from collections.abc import Iterable
from operator import attrgetter

from umpire.battle.core.actions import Action
from umpire.battle.core.aliases import build_directory, roster_subjects
from umpire.battle.core.clocks import work_ends
from umpire.battle.core.context import Turn
from umpire.battle.core.effects import take_effect
from umpire.battle.core.setup import Setup
from umpire.battle.core.state import CcpPlace, State
from umpire.battle.core.statuses import catch_up, deadline
from umpire.battle.features.guns import work_gun
from umpire.battle.features.lanes import forecast, work_lane
from umpire.battle.log import read_log


def state_at(setup: Setup, scenario_id: str, actions: Iterable[Action], at: int) -> State:
    """`actions` is the whole event's log, in any order."""
    log = read_log(actions, scenario_id)
    scenario = setup.scenarios[scenario_id]
    state = State(
        scenario=scenario_id,
        at=at,
        starts_at=scenario.starts_at,
        numbers=scenario.numbers,
        directory=build_directory(setup, log.registrations),
        subjects=roster_subjects(setup),
        ccps={ccp.id: CcpPlace(ccp.id, ccp.location) for ccp in setup.ccps.values()},
    )
    for action in log.actions:
        if action.at > at:
            break
        take_effect(Turn(setup, state, log.decisions, action, action.at, action.fields))
    move_on(state, at)
    return state


def move_on(state: State, at: int) -> None:
    """Reads the clocks at `at`. No action may lie between the state's own time and then."""
    state.at = at
    for subject in state.subjects.values():
        catch_up(state, subject, state.at)
        subject.due_at = subject.since if subject.status in ("ready", "release_due") else deadline(state, subject)
    for lane in state.lanes.values():
        work_lane(state, lane, state.at)
        lane.opens_at = forecast(state, lane)
    for gun in state.guns.values():
        work_gun(state, gun, state.at)
    for mission in state.missions.values():
        mission.due_at = work_ends(state.pauses, mission.clock)
    state.changes.sort(key=attrgetter("at"))
