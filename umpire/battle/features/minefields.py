"""Laying minefields and picking them up (V.1, V.2.3)."""

from dataclasses import dataclass

from umpire.battle.core.action_fields import SIDE, optional, short_text
from umpire.battle.core.context import Context
from umpire.battle.core.feature import Feature
from umpire.battle.core.posts import GATE, REFEREES
from umpire.battle.core.state import State
from umpire.fields.action_inputs import ActionId
from umpire.fields.inputs import Count, Flag
from umpire.rules.book import allowance

feature = Feature()
feature.objection(
    "tape_not_allowed",
    "V.1.1.1",
    "This scenario gives that side no tape for minefields.",
    "The organiser can set an allowance.",
)
feature.objection(
    "tape_short", "V.1.1.1", "The field needs {tape} yd of tape, and the side has {left} yd left.", "Make it smaller."
)
feature.objection(
    "tape_late",
    "V.1.1.1",
    "Taped fields are laid before play begins.",
    "Use real mines, or mark it as laid before play.",
)
feature.objection("mines_outside_play", "V.1.2.1", "Real mines are laid only during play.", "Wait for the start.")
feature.objection("mines_inside_tape", "V.1.2.1", "Real mines may not go inside a taped field.", "Lay them elsewhere.")
feature.objection(
    "too_many_mines",
    "V.2.3",
    "That is more than the {left} still out in this field.",
    "Count again, or check which field they came from.",
    can_stand=False,
)


@dataclass(slots=True)
class Minefield:
    id: str
    name: str
    side: str
    layer: str
    taped: bool
    width_yd: int
    depth_yd: int
    tape_yd: int
    mines: int
    allowed: bool
    """False if it was laid against the rules. It then stops nobody, but must still be picked up."""
    mines_recovered: int = 0
    tape_recovered: bool = False


MINEFIELDS = feature.collection("minefields", Minefield)
_AREA = {
    "name": short_text("Name"),
    "side": SIDE,
    "layer": short_text("Laid by"),
    "width_yd": Count("Width", unit="yd", least=1, most=2_000),
    "depth_yd": Count("Depth", unit="yd", least=1, most=300),
}


def tape_left(state: State, side: str) -> int:
    used = sum(field.tape_yd for field in MINEFIELDS.of(state).values() if field.side == side and field.allowed)
    return max(0, allowance(state.numbers, "tape_yd", side) - used)


@feature.action(
    REFEREES,
    fields={
        **_AREA,
        "tape_yd": optional(Count("Tape, if not the length of the four edges", unit="yd", least=1)),
        "before_play": optional(Flag("Laid before play began")),
    },
    words=["minefield {name} taped by {layer}"],
)
def minefield_taped(context: Context) -> None:
    tape = context.count("tape_yd") or 2 * (context.count("width_yd") + context.count("depth_yd"))
    left = tape_left(context.state, context.fields["side"])
    objection = None
    if not allowance(context.state.numbers, "tape_yd", context.fields["side"]):
        objection = "tape_not_allowed"
    elif tape > left:
        objection = "tape_short"
    elif context.at >= context.state.starts_at and not context.fields.get("before_play"):
        objection = "tape_late"
    _lay(context, tape, allowed=not context.stopped_by(objection, tape=tape, left=left))


@feature.action(
    REFEREES,
    fields={**_AREA, "mines": Count("Mines", least=1), "inside_tape": optional(Flag("Inside a taped field"))},
    words=["mines laid at {name} by {layer}: {mines}"],
)
def mines_laid(context: Context) -> None:
    untimely = None if context.during_play else "mines_outside_play"
    _lay(
        context,
        0,
        allowed=not context.stopped_by("mines_inside_tape" if context.fields.get("inside_tape") else untimely),
    )


def _lay(context: Context, tape: int, *, allowed: bool) -> None:
    fields = context.fields
    MINEFIELDS.of(context.state)[context.action.id] = Minefield(
        id=context.action.id,
        name=fields["name"],
        side=fields["side"],
        layer=fields["layer"],
        taped=tape > 0,
        width_yd=context.count("width_yd"),
        depth_yd=context.count("depth_yd"),
        tape_yd=tape,
        mines=context.count("mines"),
        allowed=allowed,
    )


@feature.action(
    GATE,
    fields={
        "field": ActionId("Minefield"),
        "mines": optional(Count("Mines")),
        "tape": optional(Flag("The tape is in")),
    },
    words=["mines recovered: {mines}", "tape taken in"],
)
def mines_recovered(context: Context) -> None:
    field = MINEFIELDS.of(context.state).get(context.named_id("field"))
    if field is None:
        return
    left = field.mines - field.mines_recovered
    if not context.stopped_by("too_many_mines" if context.count("mines") > left else None, left=left):
        field.mines_recovered += context.count("mines")
        field.tape_recovered |= field.taped and bool(context.fields.get("tape"))
