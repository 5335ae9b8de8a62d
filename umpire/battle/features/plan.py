"""What happens to the plan's objectives and orders. The effects only keep a history, which `battle/score.py` reads."""

from dataclasses import dataclass, replace

from umpire.battle.core.action_fields import SIDE, optional
from umpire.battle.core.actions import Action
from umpire.battle.core.context import Context
from umpire.battle.core.feature import Feature
from umpire.battle.core.plan import PLAN_ID, POINTS, Objective, Plan
from umpire.battle.core.posts import REFEREES
from umpire.battle.core.subjects import Subject
from umpire.fields.inputs import Text
from umpire.fields.times import MINUTE

feature = Feature()
# The live board shows these sentences to anyone, so none holds a word of the plan.
_AWARD = "If it deserves points, award them with a reason."
for _code, _message, _next in (
    ("unknown_objective", "The plan has no such objective.", "Sync for the latest plan, and record it again."),
    ("unknown_order", "The plan has no such order.", "Sync for the latest plan, and record it again."),
    ("unknown_scoring_side", "This event has no such side.", "Record it again with one of the event's sides."),
    ("not_a_deed", "That objective is not a deed.", "Record who holds it instead."),
    ("deed_of_other_side", "That side cannot score this deed.", _AWARD),
    ("deed_outside_window", "The deed was done outside the time in which it scores.", _AWARD),
    ("deed_used_up", "That side has already scored this deed as often as it can.", _AWARD),
):
    feature.objection(_code, "I.0", _message, _next, can_stand=False)
feature.objection(
    "scored_twice",
    "I.5.2",
    "Two phones gave one side the same points within minutes of each other.",
    "Both count. If it happened only once, undo one.",
    can_stand=False,
    notice=True,
)
SAME_OCCASION = 5 * MINUTE
"""Two referees' records of one deed or award, this close together, may be of the same thing."""


@dataclass(frozen=True, slots=True)
class Holding:
    """It lasts until the objective's next."""

    objective: str
    side: str | None
    at: int
    action: str


@dataclass(frozen=True, slots=True)
class Deed:
    objective: str
    side: str
    at: int
    action: str
    device: str | None


@dataclass(frozen=True, slots=True)
class Award:
    points: int
    reason: str
    side: str
    at: int
    action: str
    device: str | None


@dataclass(frozen=True, slots=True)
class Loss:
    of: str
    side: str
    at: int
    action: str


@dataclass(frozen=True, slots=True)
class Delivery:
    order: str
    at: int
    action: str


@dataclass(frozen=True, slots=True)
class Reopening:
    ended_at: int
    at: int


HOLDINGS = feature.list_of("holdings", Holding)
"""Every capture, even by the side that was already the holder."""
DEEDS = feature.list_of("deeds", Deed)
"""Those that score."""
DEEDS_BEFORE_START = feature.list_of("deeds_before_start", Deed)
"""The attempts that were judged by the planned start, because none was yet recorded."""
AWARDS = feature.list_of("awards", Award)
LOSSES = feature.list_of("losses", Loss)
"""Kept only if the plan scores them."""
DELIVERIES = feature.list_of("deliveries", Delivery)
REOPENINGS = feature.list_of("reopenings", Reopening)


@feature.action(
    REFEREES,
    fields={"objective": PLAN_ID, "side": optional(SIDE)},
    words=["{objective:objective} taken by {side:side}", "{objective:objective} held by nobody"],
)
def objective_taken(context: Context) -> None:
    if not context.stopped_by(_against_side(context) if _objective(context) else "unknown_objective"):
        holding = Holding(context.fields["objective"], context.fields.get("side"), context.at, context.action.id)
        HOLDINGS.of(context.state).append(holding)


@feature.action(
    REFEREES, fields={"objective": PLAN_ID, "side": SIDE}, words=["{objective:objective} achieved by {side:side}"]
)
def objective_achieved(context: Context) -> None:
    state, action = context.state, context.action
    deed = Deed(context.fields["objective"], context.fields["side"], context.at, action.id, action.device)
    if not state.started:
        DEEDS_BEFORE_START.of(state).append(deed)
    earlier = [each for each in DEEDS.of(state) if each.objective == deed.objective and each.side == deed.side]
    if not context.stopped_by(_against_deed(context, len(earlier))):
        _flag_repeat(context, earlier)
        DEEDS.of(state).append(deed)


def _against_deed(context: Context, done: int) -> str | None:
    objective, state = _objective(context), context.state
    if objective is None:
        return "unknown_objective"
    if objective.kind != "deed":
        return "not_a_deed"
    if objection := _against_side(context):
        return objection
    if not objective.is_open_to(context.fields["side"]):
        return "deed_of_other_side"
    elapsed, until = context.at - state.starts_at, objective.until_minute
    too_late = state.ended_at is not None or (until is not None and elapsed > until * MINUTE)
    if too_late or elapsed < objective.from_minute * MINUTE:
        return "deed_outside_window"
    return "deed_used_up" if done >= objective.times else None


def judge_deeds_again(context: Context) -> None:
    """Call when the real start is recorded, because it moves every window."""
    state = context.state
    attempts = DEEDS_BEFORE_START.of(state)
    judged = {attempt.action for attempt in attempts}
    state.conflicts = [each for each in state.conflicts if each.action not in judged]
    state.notices = [each for each in state.notices if each.action not in judged]
    DEEDS.set(state, [])
    DEEDS_BEFORE_START.set(state, [])
    for each in attempts:
        fields = {"objective": each.objective, "side": each.side}
        action = Action(each.action, "objective_achieved", each.at, state.scenario, None, each.device, fields)
        objective_achieved(replace(context, action=action, at=each.at, fields=fields))


@feature.action(
    REFEREES,
    fields={"side": SIDE, "points": POINTS, "reason": Text("Reason")},
    words=["{points:points} for {side:side}: {reason}"],
)
def points_awarded(context: Context) -> None:
    if context.stopped_by(_against_side(context)):
        return
    fields, action, awards = context.fields, context.action, AWARDS.of(context.state)
    award = Award(context.count("points"), fields["reason"], fields["side"], context.at, action.id, action.device)
    _flag_repeat(context, [each for each in awards if each.points == award.points and each.side == award.side])
    awards.append(award)


@feature.action(REFEREES, fields={"order": PLAN_ID}, words=["order delivered: {order:order}"])
def order_delivered(context: Context) -> None:
    order = context.fields["order"]
    if not context.stopped_by(None if order in _plan(context).orders else "unknown_order"):
        DELIVERIES.of(context.state).append(Delivery(order, context.at, context.action.id))


@feature.on_status_change
def _count_loss(context: Context, subject: Subject) -> None:
    """A wait that resumes when a man is checked in again is no new dead time."""
    if subject.vehicle:
        lost = subject.status == "knocked_out"
    else:
        lost = subject.status == "at_ccp" and subject.stay is not None and subject.stay.arrival == context.action.id
    if lost and subject.side and context.state.ended_at is None and _plan(context).counts_losses:
        loss = Loss("vehicles" if subject.vehicle else "men", subject.side, context.at, context.action.id)
        LOSSES.of(context.state).append(loss)


def _flag_repeat(context: Context, alike: list[Deed] | list[Award]) -> None:
    if alike and alike[-1].device != context.action.device and context.at - alike[-1].at <= SAME_OCCASION:
        notice = context.conflict("scored_twice", None)
        context.notify(replace(notice, against=alike[-1].action, against_device=alike[-1].device))


def _plan(context: Context) -> Plan:
    return context.setup.plan_of(context.state.scenario)


def _objective(context: Context) -> Objective | None:
    return _plan(context).objectives.get(context.fields["objective"])


def _against_side(context: Context) -> str | None:
    side = context.fields.get("side")
    return None if side is None or side in context.setup.sides else "unknown_scoring_side"
