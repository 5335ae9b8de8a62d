/** Ammunition: propane guns' boxes (I.9), heavy weapons' rounds (II.1.4), and runs to the CCP. */

import { SECOND } from "../../fields/times";
import type { Turn } from "../core/context";
import type { State } from "../core/state";
import { areEnemies } from "../core/subjects";
import type { Gun } from "../things";
import { ownCcp } from "./ccp";

export function gunDeclared(turn: Turn): void {
  const canister = turn.count("canister");
  const most = Math.floor((turn.count("stock") * turn.number("canister_percent")) / 100);
  if (turn.stoppedBy(canister > most ? "too_much_canister" : null, null, { most })) return;
  const stock = Math.max(0, turn.count("stock") - canister);
  const gun: Gun = {
    id: turn.id,
    name: turn.text("name"),
    side: turn.text("side"),
    supply: turn.text("supply"),
    stock,
    left: stock,
    canister,
    canister_left: canister,
    burst_left: turn.number("propane_fire_seconds") * SECOND,
    status: "ready",
    due_at: null,
  };
  turn.state.guns.push(gun);
  standBy(gun);
}

export function gunFired(turn: Turn): void {
  const gun = namedGun(turn);
  if (!gun || gun.supply === "propane") return;
  const words = { gun: gun.name };
  if (turn.action.canister) {
    if (!turn.stoppedBy(gun.canister_left ? null : "no_canister", null, words)) {
      gun.canister_left = Math.max(0, gun.canister_left - 1);
    }
  } else if (gun.supply === "rounds" && !turn.stoppedBy(gun.left ? null : "no_rounds", null, words)) {
    gun.left = Math.max(0, gun.left - 1);
  }
  standBy(gun);
}

export function burstStarted(turn: Turn): void {
  const gun = namedGun(turn);
  if (gun?.supply !== "propane" || gun.status === "firing") return;
  const objection = ({ ready: null, reloading: "reloading", dry: "no_boxes" } as const)[gun.status];
  if (turn.stoppedBy(objection, null, { gun: gun.name })) return;
  gun.status = "firing";
  gun.due_at = turn.at + gun.burst_left;
}

/** Short bursts add up to one box. */
export function burstStopped(turn: Turn): void {
  const gun = namedGun(turn);
  if (gun?.status !== "firing" || gun.due_at === null) return;
  gun.burst_left = gun.due_at - turn.at;
  standBy(gun);
}

/** The runner is no casualty, so this starts no dead time. */
export function ammoRun(turn: Turn): void {
  const [gun, ccp] = [namedGun(turn), turn.setup.ccps.find(({ id }) => id === turn.text("ccp"))];
  if (!gun || !ccp) return;
  const objection = areEnemies(gun.side, ccp.side) ? "enemy_resupply" : null;
  if (turn.stoppedBy(objection, null, { gun: gun.name, to: ownCcp(turn, gun.side) })) return;
  gun.left = gun.stock;
  gun.canister_left = gun.canister;
  if (gun.status === "dry") standBy(gun);
}

export function workGun({ numbers }: State, gun: Gun, at: number): void {
  if (gun.status === "firing" && gun.due_at !== null && gun.due_at <= at) {
    gun.left = Math.max(0, gun.left - 1);
    gun.burst_left = Number(numbers.propane_fire_seconds) * SECOND;
    gun.status = "reloading";
    gun.due_at += Number(numbers.propane_reload_seconds) * SECOND;
  }
  if (gun.status === "reloading" && gun.due_at !== null && (gun.due_at <= at || !gun.left)) standBy(gun);
}

function standBy(gun: Gun): void {
  gun.status = gun.supply === "unlimited" || gun.left || gun.canister_left ? "ready" : "dry";
  gun.due_at = null;
}

function namedGun(turn: Turn): Gun | undefined {
  const gun = turn.named("gun", turn.state.guns);
  if (gun) workGun(turn.state, gun, turn.at);
  return gun;
}
