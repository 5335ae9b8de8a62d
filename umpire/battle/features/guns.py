"""Ammunition: propane guns' boxes (I.9), heavy weapons' rounds (II.1.4), and runs to the CCP."""

from dataclasses import dataclass, field
from typing import Literal

from umpire.battle.core.action_fields import CCP, SIDE, TAG, one_of, optional, short_text
from umpire.battle.core.context import Context
from umpire.battle.core.feature import Feature
from umpire.battle.core.posts import MARSHALS, REFEREES
from umpire.battle.core.state import PRIVATE, State
from umpire.battle.core.subjects import (
    are_enemies,
)
from umpire.battle.features.ccp import own_ccp
from umpire.fields.action_inputs import ActionId
from umpire.fields.inputs import Count, Flag
from umpire.fields.times import SECOND

feature = Feature()
feature.objection("too_much_canister", "II.1.1.1", "Canister may be {most} of that load at most.", "Declare less.")
feature.objection("no_canister", "II.1.1.1", "{gun} has no canister left.", "Take the empties to the CCP.")
feature.objection("no_rounds", "II.1.4.3", "{gun} has no rounds left.", "Take the empties to the CCP.")
feature.objection("reloading", "I.9.1", "{gun} is reloading.", "Hold fire until the clock runs out.")
feature.objection("no_boxes", "I.9.2", "{gun} has opened its last box.", "Take the empty boxes to the CCP.")
feature.objection(
    "enemy_resupply", "II.1.4.4", "{gun} can be resupplied only at its own side's CCP.", "Send the runner to {to}."
)


@dataclass(slots=True)
class Gun:
    id: str
    name: str
    side: str
    supply: Literal["propane", "rounds", "unlimited"]
    stock: int
    """Boxes or rounds, with canister counted apart."""
    left: int
    canister: int
    canister_left: int
    burst_left: int = field(metadata=PRIVATE)
    """Milliseconds of fire left in this box, as of the last stop."""
    status: Literal["ready", "firing", "reloading", "dry"] = "ready"
    due_at: int | None = None


GUNS = feature.collection("guns", Gun)
_GUN = ActionId("Gun")


@feature.action(
    REFEREES,
    fields={
        "name": short_text("Name"),
        "side": SIDE,
        "supply": one_of("Supply", "propane", "rounds", "unlimited"),
        "stock": Count("Boxes, rounds or nominal load"),
        "canister": optional(Count("Of which canister")),
    },
    words=["gun declared: {name}"],
)
def gun_declared(context: Context) -> None:
    fields, canister = context.fields, context.count("canister")
    most = context.count("stock") * context.number("canister_percent") // 100
    if context.stopped_by("too_much_canister" if canister > most else None, most=most):
        return
    stock = max(0, context.count("stock") - canister)
    burst = context.number("propane_fire_seconds") * SECOND
    gun = Gun(
        context.action.id, fields["name"], fields["side"], fields["supply"], stock, stock, canister, canister, burst
    )
    GUNS.of(context.state)[gun.id] = gun
    _stand_by(gun)


@feature.action(REFEREES, fields={"gun": _GUN, "canister": optional(Flag("Canister"))})
def gun_fired(context: Context) -> None:
    gun = _named_gun(context)
    if gun is None or gun.supply == "propane":
        return
    if context.fields.get("canister"):
        if not context.stopped_by(None if gun.canister_left else "no_canister", gun=gun.name):
            gun.canister_left = max(0, gun.canister_left - 1)
    elif gun.supply == "rounds" and not context.stopped_by(None if gun.left else "no_rounds", gun=gun.name):
        gun.left = max(0, gun.left - 1)
    _stand_by(gun)


@feature.action(REFEREES, fields={"gun": _GUN})
def burst_started(context: Context) -> None:
    gun = _named_gun(context)
    if gun is None or gun.supply != "propane" or gun.status == "firing":
        return
    if not context.stopped_by({"reloading": "reloading", "dry": "no_boxes"}.get(gun.status), gun=gun.name):
        gun.status, gun.due_at = "firing", context.at + gun.burst_left


@feature.action(REFEREES, fields={"gun": _GUN})
def burst_stopped(context: Context) -> None:
    """Short bursts add up to one box."""
    gun = _named_gun(context)
    if gun and gun.status == "firing" and gun.due_at is not None:
        gun.burst_left = gun.due_at - context.at
        _stand_by(gun)


@feature.action(
    MARSHALS,
    fields={"subject": optional(TAG), "ccp": CCP, "gun": optional(_GUN)},
    words=["ammunition run to {ccp:ccp}"],
)
def ammo_run(context: Context) -> None:
    """The runner is no casualty, so this starts no dead time."""
    gun, ccp = _named_gun(context), context.setup.ccps.get(context.fields["ccp"])
    if gun is None or ccp is None:
        return
    objection = "enemy_resupply" if are_enemies(gun.side, ccp.side) else None
    if not context.stopped_by(objection, gun=gun.name, to=own_ccp(context, gun.side)):
        gun.left, gun.canister_left = gun.stock, gun.canister
        if gun.status == "dry":
            _stand_by(gun)


@feature.as_time_passes
def _work_guns(state: State) -> None:
    for gun in GUNS.of(state).values():
        _work_gun(state, gun, state.at)


def _work_gun(state: State, gun: Gun, at: int) -> None:
    if gun.status == "firing" and gun.due_at is not None and gun.due_at <= at:
        gun.left = max(0, gun.left - 1)
        gun.burst_left = int(state.numbers["propane_fire_seconds"]) * SECOND
        gun.status, gun.due_at = "reloading", gun.due_at + int(state.numbers["propane_reload_seconds"]) * SECOND
    if gun.status == "reloading" and gun.due_at is not None and (gun.due_at <= at or not gun.left):
        _stand_by(gun)


def _stand_by(gun: Gun) -> None:
    gun.status = "ready" if gun.supply == "unlimited" or gun.left or gun.canister_left else "dry"
    gun.due_at = None


def _named_gun(context: Context) -> Gun | None:
    gun = GUNS.of(context.state).get(context.named_id("gun"))
    if gun:
        _work_gun(context.state, gun, context.at)
    return gun
