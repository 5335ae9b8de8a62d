"""Ammunition: propane guns' boxes (I.9), heavy weapons' rounds (II.1.4), and runs to the CCP."""

from umpire.battle.core.context import Turn
from umpire.battle.core.state import State
from umpire.battle.core.subjects import are_enemies
from umpire.battle.features.ccp import own_ccp
from umpire.battle.things import Gun
from umpire.fields.times import SECOND


def gun_declared(turn: Turn) -> None:
    fields, canister = turn.fields, turn.count("canister")
    most = turn.count("stock") * turn.number("canister_percent") // 100
    if turn.stopped_by("too_much_canister" if canister > most else None, most=most):
        return
    stock = max(0, turn.count("stock") - canister)
    burst = turn.number("propane_fire_seconds") * SECOND
    gun = Gun(turn.action.id, fields["name"], fields["side"], fields["supply"], stock, stock, canister, canister, burst)
    turn.state.guns[gun.id] = gun
    _stand_by(gun)


def gun_fired(turn: Turn) -> None:
    gun = _named_gun(turn)
    if gun is None or gun.supply == "propane":
        return
    if turn.fields.get("canister"):
        if not turn.stopped_by(None if gun.canister_left else "no_canister", gun=gun.name):
            gun.canister_left = max(0, gun.canister_left - 1)
    elif gun.supply == "rounds" and not turn.stopped_by(None if gun.left else "no_rounds", gun=gun.name):
        gun.left = max(0, gun.left - 1)
    _stand_by(gun)


def burst_started(turn: Turn) -> None:
    gun = _named_gun(turn)
    if gun is None or gun.supply != "propane" or gun.status == "firing":
        return
    if not turn.stopped_by({"reloading": "reloading", "dry": "no_boxes"}.get(gun.status), gun=gun.name):
        gun.status, gun.due_at = "firing", turn.at + gun.burst_left


def burst_stopped(turn: Turn) -> None:
    """Short bursts add up to one box."""
    gun = _named_gun(turn)
    if gun and gun.status == "firing" and gun.due_at is not None:
        gun.burst_left = gun.due_at - turn.at
        _stand_by(gun)


def ammo_run(turn: Turn) -> None:
    """The runner is no casualty, so this starts no dead time."""
    gun, ccp = _named_gun(turn), turn.setup.ccps.get(turn.fields["ccp"])
    if gun is None or ccp is None:
        return
    objection = "enemy_resupply" if are_enemies(gun.side, ccp.side) else None
    if not turn.stopped_by(objection, gun=gun.name, to=own_ccp(turn, gun.side)):
        gun.left, gun.canister_left = gun.stock, gun.canister
        if gun.status == "dry":
            _stand_by(gun)


def work_gun(state: State, gun: Gun, at: int) -> None:
    if gun.status == "firing" and gun.due_at is not None and gun.due_at <= at:
        gun.left = max(0, gun.left - 1)
        gun.burst_left = int(state.numbers["propane_fire_seconds"]) * SECOND
        gun.status, gun.due_at = "reloading", gun.due_at + int(state.numbers["propane_reload_seconds"]) * SECOND
    if gun.status == "reloading" and gun.due_at is not None and (gun.due_at <= at or not gun.left):
        _stand_by(gun)


def _stand_by(gun: Gun) -> None:
    gun.status = "ready" if gun.supply == "unlimited" or gun.left or gun.canister_left else "dry"
    gun.due_at = None


def _named_gun(turn: Turn) -> Gun | None:
    gun = turn.state.guns.get(turn.named_id("gun"))
    if gun:
        work_gun(turn.state, gun, turn.at)
    return gun
