"""Minefields: laying, clearing and picking up (V.1, V.2)."""

from umpire.battle.core.context import Turn
from umpire.battle.core.state import State
from umpire.battle.core.subjects import FIGHTING, Subject
from umpire.battle.features.lane_progress import clear_crater, clear_patch
from umpire.battle.features.lanes import leave_lane, open_if_clear, work_lane
from umpire.battle.things import Clearer, Lane, Minefield
from umpire.fields.times import MINUTE
from umpire.rules.book import allowance
from umpire.rules.tmhs.blast import radii


def tape_left(state: State, side: str) -> int:
    used = sum(field.tape_yd for field in state.minefields.values() if field.side == side and field.allowed)
    return max(0, allowance(state.numbers, "tape_yd", side) - used)


def is_in_play(turn: Turn) -> bool:
    return turn.state.starts_at <= turn.at and turn.state.ended_at is None


def minefield_taped(turn: Turn) -> None:
    tape = turn.count("tape_yd") or 2 * (turn.count("width_yd") + turn.count("depth_yd"))
    left = tape_left(turn.state, turn.fields["side"])
    objection = None
    if not allowance(turn.state.numbers, "tape_yd", turn.fields["side"]):
        objection = "tape_not_allowed"
    elif tape > left:
        objection = "tape_short"
    elif turn.at >= turn.state.starts_at and not turn.fields.get("before_play"):
        objection = "tape_late"
    _lay(turn, tape, allowed=not turn.stopped_by(objection, tape=tape, left=left))


def mines_laid(turn: Turn) -> None:
    untimely = None if is_in_play(turn) else "mines_outside_play"
    _lay(turn, 0, allowed=not turn.stopped_by("mines_inside_tape" if turn.fields.get("inside_tape") else untimely))


def _lay(turn: Turn, tape: int, *, allowed: bool) -> None:
    fields = turn.fields
    turn.state.minefields[turn.action.id] = Minefield(
        id=turn.action.id,
        name=fields["name"],
        side=fields["side"],
        layer=fields["layer"],
        taped=tape > 0,
        width_yd=turn.count("width_yd"),
        depth_yd=turn.count("depth_yd"),
        tape_yd=tape,
        mines=turn.count("mines"),
        allowed=allowed,
    )


def mines_recovered(turn: Turn) -> None:
    field = turn.state.minefields.get(turn.named_id("field"))
    if field is None:
        return
    left = field.mines - field.mines_recovered
    if not turn.stopped_by("too_many_mines" if turn.count("mines") > left else None, left=left):
        field.mines_recovered += turn.count("mines")
        field.tape_recovered |= field.taped and bool(turn.fields.get("tape"))


def lane_begun(turn: Turn) -> None:
    if field := turn.state.minefields.get(turn.named_id("field")):
        width = min(turn.count("width_yd"), field.width_yd)
        lane = Lane(turn.action.id, field.id, width, turn.number("mine_square_yd"), [0] * field.depth_yd, [])
        turn.state.lanes[lane.id] = lane


def clearer_joined(turn: Turn, man: Subject) -> None:
    lane, method = _closed_lane(turn), turn.fields["method"]
    if lane is None or any(clearer.subject == man.id and clearer.method == method for clearer in lane.clearers):
        return
    if not turn.stopped_by(None if man.status in FIGHTING else "clearer_out", man):
        leave_lane(turn.state, man, turn.at)
        minutes = turn.number("detector_minutes" if method == "detector" else "probe_minutes")
        lane.clearers.append(Clearer(man.id, method, turn.clock(minutes * MINUTE)))
        man.lane = lane.id


def clearer_left(turn: Turn, man: Subject) -> None:
    leave_lane(turn.state, man, turn.at)


def bangalore_fired(turn: Turn) -> None:
    lane, mark = _closed_lane(turn), turn.fields["torpedo"]
    if lane and not turn.stopped_by("torpedo_spent" if mark in turn.state.torpedoes else None, torpedo=mark):
        turn.state.torpedoes.append(mark)
        clear_patch(lane, 2 * turn.number("bangalore_side_yd"), turn.count("length_yd"))
        open_if_clear(lane, turn.at)


def lane_shot(turn: Turn) -> None:
    lane = _closed_lane(turn)
    nearest, furthest = turn.number("fire_clearing_from_yd"), turn.number("fire_clearing_to_yd")
    objection = None if nearest <= turn.count("range_yd") <= furthest else "clearing_range"
    if lane is None or turn.stopped_by(objection, nearest=nearest, furthest=furthest):
        return
    patches, lane.rounds = divmod(lane.rounds + turn.count("rounds"), turn.number("fire_clearing_rounds"))
    while patches and not lane.open:
        clear_patch(lane, turn.number("fire_clearing_width_yd"), turn.number("fire_clearing_depth_yd"))
        open_if_clear(lane, turn.at)
        patches -= 1


def lane_shelled(turn: Turn) -> None:
    lane, rounds = _closed_lane(turn), turn.count("rounds")
    _, radius = radii(turn.state.numbers, turn.fields["bore_mm"]) or (0, 0)
    if lane is None or turn.stopped_by(None if radius else "shell_too_small"):
        return
    while rounds and not lane.open:
        clear_crater(lane, radius)
        open_if_clear(lane, turn.at)
        rounds -= 1


def lane_opened(turn: Turn) -> None:
    """The referee's word, which is the only way through real mines by hand."""
    lane = _closed_lane(turn)
    if lane and not turn.stopped_by("lane_unfinished" if turn.state.minefields[lane.field].taped else None):
        lane.cleared = [(1 << lane.width_yd) - 1] * len(lane.cleared)
        open_if_clear(lane, turn.at)


def _closed_lane(turn: Turn) -> Lane | None:
    lane = turn.state.lanes.get(turn.named_id("lane"))
    if lane is None:
        return None
    work_lane(turn.state, lane, turn.at)
    return None if lane.open else lane
