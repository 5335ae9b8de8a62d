"""Prisoners (I.3) and captured vehicles (III.1.3)."""

from umpire.battle.core.action_fields import SIDE, optional
from umpire.battle.core.context import Context
from umpire.battle.core.feature import Feature
from umpire.battle.core.posts import MARSHALS
from umpire.battle.core.statuses import become, time_in_status
from umpire.battle.core.subjects import HELD, Subject, VehicleFacts
from umpire.fields.times import MINUTE

feature = Feature()
feature.objection(
    "capture_casualty", "I.3.1", "{name} is a casualty, and only the living can be captured.", "Let him go to his CCP."
)
feature.objection("capture_friend", "I.3.1", "{name} is on the captors' own side.", "Check the tag.")
feature.objection(
    "no_consent",
    "III.1.3",
    "The owner of {name} has not agreed to its capture.",
    "Leave it where it is. Only the owner can allow this.",
    can_stand=False,
)


@feature.action_on("either", MARSHALS, shows="in_play", fields={"side": optional(SIDE)})
def captured(context: Context, subject: Subject) -> None:
    if subject.vehicle:
        _capture_vehicle(context, subject, subject.vehicle)
    elif subject.status not in HELD and not context.stopped_by(_against_capture(context, subject), subject):
        become(context, subject, "prisoner", context.clock(context.number("prisoner_minutes") * MINUTE))


def _against_capture(context: Context, man: Subject) -> str | None:
    # Most revivals go unrecorded, so a man hit longer ago than a treatment takes may be alive again.
    just_hit = time_in_status(context, man) < context.number("treatment_minutes") * MINUTE
    if man.status in ("at_ccp", "treating") or (man.status in ("down", "walking") and just_hit):
        return "capture_casualty"
    return "capture_friend" if man.side is not None and context.fields.get("side") == man.side else None


def _capture_vehicle(context: Context, vehicle: Subject, facts: VehicleFacts) -> None:
    """It changes hands and nothing else: a wreck still serves its time."""
    others = [side for side in context.setup.sides if side != vehicle.side]
    captor = context.fields.get("side") or (others[0] if len(others) == 1 else None)
    objection = None
    if captor != facts.owner_side and not facts.capture_consent:
        objection = "no_consent"
    elif captor not in context.setup.sides:
        objection = "unknown_side"
    elif vehicle.status == "at_ccp":
        objection = "capture_casualty"
    if not context.stopped_by(objection, vehicle):
        vehicle.side = captor


@feature.action_on("either", MARSHALS)
def released(context: Context, subject: Subject) -> None:
    """A vehicle goes back to its owner's side."""
    if subject.vehicle:
        subject.side = subject.vehicle.owner_side
    elif subject.status not in ("returning", "at_ccp", "ready"):
        become(context, subject, "returning")


@feature.action_on("man", MARSHALS)
def executed(context: Context, man: Subject) -> None:
    released(context, man)
