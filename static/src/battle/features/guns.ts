/** Ammunition: propane guns' boxes (I.9), heavy weapons' rounds (II.1.4), and runs to the CCP. */

import { SECOND } from "../../lib/time";
import { areEnemies, type Context, type Feature, type Gun, type State, withId } from "../core";
import { ownCcp } from "./ccp";

export const feature: Feature<"guns"> = {
  effects: {
    gun_declared: gunDeclared,
    gun_fired: gunFired,
    burst_started: burstStarted,
    burst_stopped: burstStopped,
    ammo_run: ammoRun,
  },
  asTimePasses: workGuns,
};

function gunDeclared(context: Context<"gun_declared">): void {
  const canister = context.action.canister ?? 0;
  const most = Math.floor((context.action.stock * context.number("canister_percent")) / 100);
  if (context.stoppedBy(canister > most ? "too_much_canister" : null, null, { most })) return;
  const stock = Math.max(0, context.action.stock - canister);
  const gun: Gun = {
    id: context.id,
    name: context.action.name,
    side: context.action.side,
    supply: context.action.supply,
    stock,
    left: stock,
    canister,
    canister_left: canister,
    burst_left: context.number("propane_fire_seconds") * SECOND,
    status: "ready",
    due_at: null,
  };
  context.state.guns.push(gun);
  standBy(gun);
}

function gunFired(context: Context<"gun_fired">): void {
  const gun = namedGun(context);
  if (!gun || gun.supply === "propane") return;
  const words = { gun: gun.name };
  if (context.action.canister) {
    if (!context.stoppedBy(gun.canister_left ? null : "no_canister", null, words)) {
      gun.canister_left = Math.max(0, gun.canister_left - 1);
    }
  } else if (gun.supply === "rounds" && !context.stoppedBy(gun.left ? null : "no_rounds", null, words)) {
    gun.left = Math.max(0, gun.left - 1);
  }
  standBy(gun);
}

function burstStarted(context: Context): void {
  const gun = namedGun(context);
  if (gun?.supply !== "propane" || gun.status === "firing") return;
  const objection = ({ ready: null, reloading: "reloading", dry: "no_boxes" } as const)[gun.status];
  if (context.stoppedBy(objection, null, { gun: gun.name })) return;
  gun.status = "firing";
  gun.due_at = context.at + gun.burst_left;
}

/** Short bursts add up to one box. */
function burstStopped(context: Context): void {
  const gun = namedGun(context);
  if (gun?.status !== "firing" || gun.due_at === null) return;
  gun.burst_left = gun.due_at - context.at;
  standBy(gun);
}

/** The runner is no casualty, so this starts no dead time. */
function ammoRun(context: Context<"ammo_run">): void {
  const [gun, ccp] = [namedGun(context), context.setup.ccps.find(({ id }) => id === context.action.ccp)];
  if (!gun || !ccp) return;
  const objection = areEnemies(gun.side, ccp.side) ? "enemy_resupply" : null;
  if (context.stoppedBy(objection, null, { gun: gun.name, to: ownCcp(context, gun.side) })) return;
  gun.left = gun.stock;
  gun.canister_left = gun.canister;
  if (gun.status === "dry") standBy(gun);
}

function workGuns(state: State): void {
  for (const gun of state.guns) workGun(state, gun, state.at);
}

function workGun({ numbers }: State, gun: Gun, at: number): void {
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

function namedGun(context: Context): Gun | undefined {
  const gun = withId(context.state.guns, context.action.gun);
  if (gun) workGun(context.state, gun, context.at);
  return gun;
}
