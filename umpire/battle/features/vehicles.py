"""Vehicles: retreats, knock-outs and wrecks (III.5)."""

from dataclasses import replace

from umpire.battle.core.action_fields import TAGS, optional
from umpire.battle.core.context import Context
from umpire.battle.core.feature import Feature
from umpire.battle.core.posts import GATE, REFEREES
from umpire.battle.core.statuses import become, subject_named
from umpire.battle.core.subjects import AWAY, FIGHTING, Call, Subject, VehicleFacts
from umpire.battle.features.ccp import dead_time, has_served, out_of_reach
from umpire.fields.inputs import Flag

feature = Feature()
feature.objection(
    "retrieved_early",
    "III.5.3",
    "{name} has not served its time.",
    "Leave the wreck until its time, or take it to the CCP.",
)
feature.objection(
    "enemy_present", "III.5.1", "The enemy holds the ground round {name}.", "Fight for it, or wait until they leave."
)
feature.objection(
    "two_calls",
    "I.5.2",
    "Two referees disagree about {name}: {first}, then {second}.",
    "The head referee decides. Undo the call that is wrong.",
    can_stand=False,
    notice=True,
)


@feature.action_on("vehicle", REFEREES, shows="in_play")
def driven_off(context: Context, vehicle: Subject) -> None:
    note_call(context, vehicle, "driven_off")
    if vehicle.status in FIGHTING and vehicle.status != "retreating":
        become(context, vehicle, "retreating")


@feature.action_on("vehicle", REFEREES)
def disengaged(context: Context, vehicle: Subject) -> None:
    if vehicle.status == "retreating":
        become(context, vehicle, "in_play")


@feature.action_on(
    "vehicle",
    REFEREES,
    shows="in_play",
    fields={"aboard": TAGS},
    bystanders={"aboard": "aboard {subject:who} when it was knocked out"},
)
def knocked_out(context: Context, vehicle: Subject) -> None:
    objection = out_of_reach(vehicle)
    if context.stopped_by(objection, vehicle):
        return
    note_call(context, vehicle, "kill")
    if objection or vehicle.status in FIGHTING:
        become(context, vehicle, "knocked_out", dead_time(context, vehicle))
    for name in context.fields.get("aboard", ()):
        man = subject_named(context, name)
        if not man.vehicle and (man.status in FIGHTING or man.status in ("down", "treating")):
            become(context, man, "walking", reason="aboard")


@feature.action_on("vehicle", REFEREES, words=["left as a wreck"])
def wreck_left(context: Context, vehicle: Subject) -> None:
    """Its time runs from the knock-out."""
    if vehicle.status in ("knocked_out", "to_ccp"):
        become(context, vehicle, "wreck", vehicle.clock)


@feature.action_on("vehicle", REFEREES, words=["wreck sent to the CCP"])
def wreck_moved(context: Context, vehicle: Subject) -> None:
    """Its time will run from its arrival, unless that is already served."""
    if vehicle.status in ("knocked_out", "wreck") and not has_served(context, vehicle):
        become(context, vehicle, "to_ccp", vehicle.clock)


@feature.action_on("vehicle", REFEREES, fields={"enemy_present": optional(Flag("The enemy holds the ground"))})
def retrieved(context: Context, vehicle: Subject) -> None:
    if vehicle.status != "wreck":
        return
    early = None if has_served(context, vehicle) else "retrieved_early"
    if not context.stopped_by("enemy_present" if context.fields.get("enemy_present") else early, vehicle):
        become(context, vehicle, "in_play")


@feature.action_on("anyone", GATE, scope="event")
def withdrawn(context: Context, vehicle: Subject) -> None:
    if vehicle.status not in AWAY:
        become(context, vehicle, "withdrawn")


def note_call(context: Context, vehicle: Subject, outcome: str) -> None:
    """Two referees may rule on one engagement. If they disagree, both calls are shown."""
    facts = vehicle.vehicle or VehicleFacts()
    last, device = facts.call, context.action.device
    earliest = context.at - context.state.replay_version.same_engagement
    if last and last.device != device and last.outcome != outcome and last.at >= earliest:
        first, second = (call.replace("_", " ") for call in (last.outcome, outcome))
        notice = context.conflict("two_calls", vehicle, first=first, second=second)
        context.notify(replace(notice, against=last.action, against_device=last.device))
    vehicle.vehicle = replace(facts, call=Call(outcome, context.at, context.action.id, device))
