/** Vehicles: retreats, knock-outs and wrecks (III.5). */

import {
  AWAY,
  become,
  type Context,
  type Feature,
  FIGHTING,
  is,
  type Subject,
  subjectNamed,
  UNREGISTERED_VEHICLE,
} from "../core";
import { deadTime, hasServed, outOfReach } from "./ccp";

export const feature: Feature<"vehicles"> = {
  effects: {
    driven_off: drivenOff,
    disengaged,
    knocked_out: knockedOut,
    wreck_left: wreckLeft,
    wreck_moved: wreckMoved,
    retrieved,
    withdrawn,
  },
};

function drivenOff(context: Context, vehicle: Subject): void {
  noteCall(context, vehicle, "driven_off");
  if (is(vehicle, ...FIGHTING) && !is(vehicle, "retreating")) become(context, vehicle, "retreating");
}

function disengaged(context: Context, vehicle: Subject): void {
  if (is(vehicle, "retreating")) become(context, vehicle, "in_play");
}

export function knockedOut(context: Context, vehicle: Subject): void {
  const objection = outOfReach(vehicle);
  if (context.stoppedBy(objection, vehicle)) return;
  noteCall(context, vehicle, "kill");
  if (objection || is(vehicle, ...FIGHTING)) become(context, vehicle, "knocked_out", deadTime(context, vehicle));
  for (const name of context.action.aboard ?? []) {
    const man = subjectNamed(context, name);
    if (!man.vehicle && is(man, ...FIGHTING, "down", "treating")) become(context, man, "walking", null, null, "aboard");
  }
}

/** Its time runs from the knock-out. */
function wreckLeft(context: Context, vehicle: Subject): void {
  if (is(vehicle, "knocked_out", "to_ccp")) become(context, vehicle, "wreck", vehicle.clock);
}

/** Its time will run from its arrival, unless that is already served. */
function wreckMoved(context: Context, vehicle: Subject): void {
  if (is(vehicle, "knocked_out", "wreck") && !hasServed(context, vehicle))
    become(context, vehicle, "to_ccp", vehicle.clock);
}

function retrieved(context: Context<"retrieved">, vehicle: Subject): void {
  if (!is(vehicle, "wreck")) return;
  const early = hasServed(context, vehicle) ? null : "retrieved_early";
  if (!context.stoppedBy(context.action.enemy_present ? "enemy_present" : early, vehicle))
    become(context, vehicle, "in_play");
}

function withdrawn(context: Context, vehicle: Subject): void {
  if (!is(vehicle, ...AWAY)) become(context, vehicle, "withdrawn");
}

/** Two referees may rule on one engagement. If they disagree, both calls are shown. */
export function noteCall(context: Context, vehicle: Subject, outcome: string): void {
  const facts = vehicle.vehicle ?? UNREGISTERED_VEHICLE;
  const last = facts.call;
  const earliest = context.at - context.state.replay_version.same_engagement;
  if (last && last.device !== context.device && last.outcome !== outcome && last.at >= earliest) {
    const words = { first: last.outcome.replace("_", " "), second: outcome.replace("_", " ") };
    context.notify({
      ...context.conflict("two_calls", vehicle, words),
      against: last.action,
      against_device: last.device,
    });
  }
  vehicle.vehicle = { ...facts, call: { outcome, at: context.at, action: context.id, device: context.device } };
}
