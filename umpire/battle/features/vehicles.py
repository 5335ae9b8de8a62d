"""Vehicles: retreats, knock-outs, wrecks and captures (III.5)."""

from dataclasses import replace

from umpire.battle.core.context import Turn
from umpire.battle.core.statuses import become, meet
from umpire.battle.core.subjects import FIGHTING, Call, Subject, VehicleFacts
from umpire.battle.features.casualties import out_of_reach
from umpire.battle.features.ccp import dead_time, has_served
from umpire.fields.times import MINUTE

SAME_ENGAGEMENT = 2 * MINUTE


def driven_off(turn: Turn, vehicle: Subject) -> None:
    note_call(turn, vehicle, "driven_off")
    if vehicle.status in FIGHTING and vehicle.status != "retreating":
        become(turn, vehicle, "retreating")


def disengaged(turn: Turn, vehicle: Subject) -> None:
    if vehicle.status == "retreating":
        become(turn, vehicle, "in_play")


def knocked_out(turn: Turn, vehicle: Subject) -> None:
    objection = out_of_reach(vehicle)
    if turn.stopped_by(objection, vehicle):
        return
    note_call(turn, vehicle, "kill")
    if objection or vehicle.status in FIGHTING:
        become(turn, vehicle, "knocked_out", dead_time(turn, vehicle))
    for name in turn.fields.get("aboard", ()):
        man = meet(turn, name)
        if not man.vehicle and (man.status in FIGHTING or man.status in ("down", "treating")):
            become(turn, man, "walking", reason="aboard")


def wreck_left(turn: Turn, vehicle: Subject) -> None:
    """Its time runs from the knock-out."""
    if vehicle.status in ("knocked_out", "to_ccp"):
        become(turn, vehicle, "wreck", vehicle.clock)


def wreck_moved(turn: Turn, vehicle: Subject) -> None:
    """Its time will run from its arrival, unless that is already served."""
    if vehicle.status in ("knocked_out", "wreck") and not has_served(turn, vehicle):
        become(turn, vehicle, "to_ccp", vehicle.clock)


def retrieved(turn: Turn, vehicle: Subject) -> None:
    if vehicle.status != "wreck":
        return
    early = None if has_served(turn, vehicle) else "retrieved_early"
    if not turn.stopped_by("enemy_present" if turn.fields.get("enemy_present") else early, vehicle):
        become(turn, vehicle, "in_play")


def captured(turn: Turn, vehicle: Subject) -> None:
    """It changes hands and nothing else: a wreck still serves its time."""
    if vehicle.vehicle is None:
        return
    others = [side for side in turn.setup.sides if side != vehicle.side]
    captor = turn.fields.get("side") or (others[0] if len(others) == 1 else None)
    objection = None
    if captor != vehicle.vehicle.owner_side and not vehicle.vehicle.capture_consent:
        objection = "no_consent"
    elif captor not in turn.setup.sides:
        objection = "unknown_side"
    elif vehicle.status == "at_ccp":
        objection = "capture_casualty"
    if not turn.stopped_by(objection, vehicle):
        vehicle.side = captor


def released(_turn: Turn, vehicle: Subject) -> None:
    """Back to its owner's side."""
    if vehicle.vehicle:
        vehicle.side = vehicle.vehicle.owner_side


def note_call(turn: Turn, vehicle: Subject, outcome: str) -> None:
    """Two referees may rule on one engagement. If they disagree, both calls are shown."""
    facts = vehicle.vehicle or VehicleFacts()
    last, device = facts.call, turn.action.device
    if last and last.device != device and last.outcome != outcome and turn.at - last.at <= SAME_ENGAGEMENT:
        first, second = (call.replace("_", " ") for call in (last.outcome, outcome))
        notice = turn.flag("two_calls", vehicle, first=first, second=second)
        turn.notify(replace(notice, against=last.action, against_device=last.device))
    vehicle.vehicle = replace(facts, call=Call(outcome, turn.at, turn.action.id, device))
