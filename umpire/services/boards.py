"""The live board. A screen asks for it every few seconds, so the log is replayed only when it has changed."""

from dataclasses import dataclass, replace

from umpire.battle.core.state import State
from umpire.battle.replay import advance_clocks
from umpire.battle.score import score_of
from umpire.reports.board import Board, SidePoints, build_board, trim_for_board
from umpire.reports.event_snapshot import EventSnapshot, Period
from umpire.services import clock
from umpire.services.caller import Caller
from umpire.services.replay_input import read_replay_input
from umpire.services.reports import read_phones, read_snapshot
from umpire.services.scenarios import read_scenario

_CACHE_SIZE = 3


@dataclass(frozen=True)
class _CachedReplay:
    version: tuple[str, int, int]
    """The event's epoch, its revision and the length of its log."""
    good_until: float
    event: EventSnapshot
    state: State
    score_released: bool


_cache: dict[tuple[str, str | None, bool], _CachedReplay] = {}


def read_board(caller: Caller, scenario_id: str | None) -> tuple[Board, list[Period]]:
    """With no `scenario_id`, the board of the one being played. Returns every scenario's times too."""
    grant, key = caller.grant, (caller.event_id, scenario_id, caller.sees_confidential)
    version, phones, now = (grant.epoch, grant.revision, grant.head), read_phones(caller.event_id), clock.now()
    replay = _cache.pop(key, None)
    if not (replay and replay.version == version and replay.state.at <= now < replay.good_until):
        full = read_snapshot(caller)
        state, now = full.state(scenario_id or full.current_scenario()), full.now
        state.changes.clear()
        released = read_scenario(state.scenario).score_released
        replay = _CachedReplay(version, full.next_change_at(), trim_for_board(full, state), state, released)
    advance_clocks(replay.state, now)
    event = replace(replay.event, phones=phones, now=now)
    board = build_board(event, replay.state)
    # Only now, so that a request in another thread cannot move the same state's clocks meanwhile.
    _cache[key] = replay
    for oldest in list(_cache)[:-_CACHE_SIZE]:
        _cache.pop(oldest, None)
    if replay.score_released:
        board = replace(board, score=_read_totals(caller.event_id, board.scenario.id, now))
    return board, list(event.periods.values())


def _read_totals(event_id: str, scenario_id: str, now: int) -> list[SidePoints]:
    """From the referees' replay, because no other has the plan."""
    read = read_replay_input(event_id, confidential=True)
    points = score_of(read.setup, read.state_at(scenario_id, now)).sides
    return [SidePoints(side, name, points[side]) for side, name in read.setup.sides.items()]
