/** Vehicles: retreats, knock-outs, wrecks and captures (III.5). */

import { MINUTE } from "../../fields/times";
import type { Turn } from "../core/context";
import { become, meet } from "../core/statuses";
import { FIGHTING, is, type Subject, UNREGISTERED_VEHICLE } from "../core/subjects";
import type { Code } from "../objections";
import { outOfReach } from "./casualties";
import { deadTime, hasServed } from "./ccp";

const SAME_ENGAGEMENT = 2 * MINUTE;

export function drivenOff(turn: Turn, vehicle: Subject): void {
  noteCall(turn, vehicle, "driven_off");
  if (is(vehicle, ...FIGHTING) && !is(vehicle, "retreating")) become(turn, vehicle, "retreating");
}

export function disengaged(turn: Turn, vehicle: Subject): void {
  if (is(vehicle, "retreating")) become(turn, vehicle, "in_play");
}

export function knockedOut(turn: Turn, vehicle: Subject): void {
  const objection = outOfReach(vehicle);
  if (turn.stoppedBy(objection, vehicle)) return;
  noteCall(turn, vehicle, "kill");
  if (objection || is(vehicle, ...FIGHTING)) become(turn, vehicle, "knocked_out", deadTime(turn, vehicle));
  for (const name of turn.list("aboard")) {
    const man = meet(turn, name);
    if (!man.vehicle && is(man, ...FIGHTING, "down", "treating")) become(turn, man, "walking", null, null, "aboard");
  }
}

/** Its time runs from the knock-out. */
export function wreckLeft(turn: Turn, vehicle: Subject): void {
  if (is(vehicle, "knocked_out", "to_ccp")) become(turn, vehicle, "wreck", vehicle.clock);
}

/** Its time will run from its arrival, unless that is already served. */
export function wreckMoved(turn: Turn, vehicle: Subject): void {
  if (is(vehicle, "knocked_out", "wreck") && !hasServed(turn, vehicle)) become(turn, vehicle, "to_ccp", vehicle.clock);
}

export function retrieved(turn: Turn, vehicle: Subject): void {
  if (!is(vehicle, "wreck")) return;
  const early = hasServed(turn, vehicle) ? null : "retrieved_early";
  if (!turn.stoppedBy(turn.action.enemy_present ? "enemy_present" : early, vehicle)) become(turn, vehicle, "in_play");
}

/** It changes hands and nothing else: a wreck still serves its time. */
export function captured(turn: Turn, vehicle: Subject): void {
  if (!vehicle.vehicle) return;
  const sides = turn.setup.sides.map(({ id }) => id);
  const others = sides.filter((side) => side !== vehicle.side);
  const captor = turn.optional("side") ?? (others.length === 1 ? others[0] : null) ?? null;
  let objection: Code | null = null;
  if (captor !== vehicle.vehicle.owner_side && !vehicle.vehicle.capture_consent) objection = "no_consent";
  else if (captor === null || !sides.includes(captor)) objection = "unknown_side";
  else if (is(vehicle, "at_ccp")) objection = "capture_casualty";
  if (!turn.stoppedBy(objection, vehicle)) vehicle.side = captor;
}

/** Back to its owner's side. */
export function released(_turn: Turn, vehicle: Subject): void {
  if (vehicle.vehicle) vehicle.side = vehicle.vehicle.owner_side;
}

/** Two referees may rule on one engagement. If they disagree, both calls are shown. */
export function noteCall(turn: Turn, vehicle: Subject, outcome: string): void {
  const facts = vehicle.vehicle ?? UNREGISTERED_VEHICLE;
  const last = facts.call;
  if (last && last.device !== turn.device && last.outcome !== outcome && turn.at - last.at <= SAME_ENGAGEMENT) {
    const words = { first: last.outcome.replace("_", " "), second: outcome.replace("_", " ") };
    turn.notify({ ...turn.flag("two_calls", vehicle, words), against: last.action, against_device: last.device });
  }
  vehicle.vehicle = { ...facts, call: { outcome, at: turn.at, action: turn.id, device: turn.device } };
}
