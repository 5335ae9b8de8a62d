"""Clearing a lane through a minefield (V.2)."""

from umpire.battle.core.action_fields import BORE, one_of, short_text
from umpire.battle.core.context import Context
from umpire.battle.core.feature import Feature
from umpire.battle.core.posts import REFEREES
from umpire.battle.core.state import State
from umpire.battle.core.subjects import FIGHTING, Subject
from umpire.battle.features.lane_progress import (
    Clearer,
    Lane,
    clear_crater,
    clear_patch,
    forecast,
    open_if_clear,
    work_lane,
)
from umpire.battle.features.minefields import MINEFIELDS
from umpire.fields.action_inputs import ActionId
from umpire.fields.inputs import Count
from umpire.fields.times import MINUTE
from umpire.rules.tmhs.blast import radii

feature = Feature()
feature.objection("clearer_out", "V.2.1", "{name} is out of action and cannot clear mines.", "Send another man.")
feature.objection(
    "torpedo_spent", "V.2.1(3)", "Torpedo {torpedo} has already been fired in this scenario.", "Use another."
)
feature.objection(
    "clearing_range",
    "V.2.1(4)",
    "Small arms clear mines only from {nearest} to {furthest} yd.",
    "Move, and fire again.",
)
feature.objection(
    "shell_too_small",
    "V.2.1(4)",
    "A round of that bore has no burst that clears mines.",
    "Count it as small-arms fire.",
    can_stand=False,
)
feature.objection("lane_unfinished", "V.2.1", "Part of the lane is still mined.", "Go on clearing. It opens by itself.")


LANES = feature.collection("lanes", Lane)
TORPEDOES = feature.list_of("torpedoes", str)
"""The marks of the bangalore torpedoes that have been fired."""
_LANE = ActionId("Lane")
_ROUNDS = Count("Rounds", least=1)


@feature.action(
    REFEREES, fields={"field": ActionId("Minefield"), "width_yd": Count("Width", unit="yd", least=1, most=30)}
)
def lane_begun(context: Context) -> None:
    if field := MINEFIELDS.of(context.state).get(context.named_id("field")):
        width = min(context.count("width_yd"), field.width_yd)
        square = context.number("mine_square_yd")
        lane = Lane(context.action.id, field.id, field.taped, width, square, [0] * field.depth_yd, [])
        LANES.of(context.state)[lane.id] = lane


@feature.action_on(
    "man",
    REFEREES,
    shows="in_play",
    fields={"lane": _LANE, "method": one_of("Method", "detector", "probing")},
    words=["began clearing mines ({method})"],
)
def clearer_joined(context: Context, man: Subject) -> None:
    lane, method = _closed_lane(context), context.fields["method"]
    if lane is None or any(clearer.subject == man.id and clearer.method == method for clearer in lane.clearers):
        return
    if not context.stopped_by(None if man.status in FIGHTING else "clearer_out", man):
        clearer_left(context, man)
        minutes = context.number("detector_minutes" if method == "detector" else "probe_minutes")
        lane.clearers.append(Clearer(man.id, method, context.clock(minutes * MINUTE)))


@feature.on_status_change
@feature.action_on("man", REFEREES, words=["stopped clearing mines"])
def clearer_left(context: Context, man: Subject) -> None:
    for lane in LANES.of(context.state).values():
        if lane.clearers and any(clearer.subject == man.id for clearer in lane.clearers):
            work_lane(context.state.pauses, lane, context.at)
            lane.clearers = [clearer for clearer in lane.clearers if clearer.subject != man.id]


@feature.action(
    REFEREES,
    fields={
        "lane": _LANE,
        "length_yd": Count("Length", unit="yd", least=1, most=300),
        "torpedo": short_text("Its mark"),
    },
)
def bangalore_fired(context: Context) -> None:
    lane, mark = _closed_lane(context), context.fields["torpedo"]
    if lane and not context.stopped_by("torpedo_spent" if mark in TORPEDOES.of(context.state) else None, torpedo=mark):
        TORPEDOES.of(context.state).append(mark)
        clear_patch(lane, 2 * context.number("bangalore_side_yd"), context.count("length_yd"))
        open_if_clear(lane, context.at)


@feature.action(REFEREES, fields={"lane": _LANE, "rounds": _ROUNDS, "range_yd": Count("Range", unit="yd")})
def lane_shot(context: Context) -> None:
    lane = _closed_lane(context)
    nearest, furthest = context.number("fire_clearing_from_yd"), context.number("fire_clearing_to_yd")
    objection = None if nearest <= context.count("range_yd") <= furthest else "clearing_range"
    if lane is None or context.stopped_by(objection, nearest=nearest, furthest=furthest):
        return
    patches, lane.rounds = divmod(lane.rounds + context.count("rounds"), context.number("fire_clearing_rounds"))
    while patches and not lane.open:
        clear_patch(lane, context.number("fire_clearing_width_yd"), context.number("fire_clearing_depth_yd"))
        open_if_clear(lane, context.at)
        patches -= 1


@feature.action(REFEREES, fields={"lane": _LANE, "rounds": _ROUNDS, "bore_mm": BORE})
def lane_shelled(context: Context) -> None:
    lane, rounds = _closed_lane(context), context.count("rounds")
    _, radius = radii(context.state.numbers, context.fields["bore_mm"]) or (0, 0)
    if lane is None or context.stopped_by(None if radius else "shell_too_small"):
        return
    while rounds and not lane.open:
        clear_crater(lane, radius)
        open_if_clear(lane, context.at)
        rounds -= 1


@feature.action(REFEREES, fields={"lane": _LANE})
def lane_opened(context: Context) -> None:
    """The referee's word, which is the only way through real mines by hand."""
    lane = _closed_lane(context)
    if lane and not context.stopped_by("lane_unfinished" if lane.taped else None):
        lane.cleared = [(1 << lane.width_yd) - 1] * len(lane.cleared)
        open_if_clear(lane, context.at)


def _closed_lane(context: Context) -> Lane | None:
    lane = LANES.of(context.state).get(context.named_id("lane"))
    if lane is None:
        return None
    work_lane(context.state.pauses, lane, context.at)
    return None if lane.open else lane


@feature.as_time_passes
def _work_lanes(state: State) -> None:
    for lane in LANES.of(state).values():
        work_lane(state.pauses, lane, state.at)
        lane.opens_at = forecast(state.pauses, lane)
