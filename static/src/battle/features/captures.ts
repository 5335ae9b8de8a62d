/** Prisoners (I.3) and captured vehicles (III.1.3). */

import { MINUTE } from "../../lib/time";
import {
  become,
  type Context,
  type Feature,
  HELD,
  is,
  type ObjectionCode,
  type Subject,
  timeInStatus,
  type VehicleFacts,
} from "../core";

export const feature: Feature<"captures"> = {
  effects: { captured, released, executed: released },
};

function captured(context: Context, subject: Subject): void {
  if (subject.vehicle) captureVehicle(context, subject, subject.vehicle);
  else if (!is(subject, ...HELD) && !context.stoppedBy(againstCapture(context, subject), subject)) {
    become(context, subject, "prisoner", context.clock(context.number("prisoner_minutes") * MINUTE));
  }
}

function againstCapture(context: Context, man: Subject): ObjectionCode | null {
  // Most revivals go unrecorded, so a man hit longer ago than a treatment takes may be alive again.
  const justHit = timeInStatus(man, context.at) < context.number("treatment_minutes") * MINUTE;
  if (is(man, "at_ccp", "treating") || (is(man, "down", "walking") && justHit)) return "capture_casualty";
  return man.side !== null && context.action.side === man.side ? "capture_friend" : null;
}

/** It changes hands and nothing else: a wreck still serves its time. */
function captureVehicle(context: Context, vehicle: Subject, facts: VehicleFacts): void {
  const sides = context.setup.sides.map(({ id }) => id);
  const others = sides.filter((side) => side !== vehicle.side);
  const captor = context.action.side ?? (others.length === 1 ? others[0] : null) ?? null;
  let objection: ObjectionCode | null = null;
  if (captor !== facts.owner_side && !facts.capture_consent) objection = "no_consent";
  else if (captor === null || !sides.includes(captor)) objection = "unknown_side";
  else if (is(vehicle, "at_ccp")) objection = "capture_casualty";
  if (!context.stoppedBy(objection, vehicle)) vehicle.side = captor;
}

/** A vehicle goes back to its owner's side. */
export function released(context: Context, subject: Subject): void {
  if (subject.vehicle) subject.side = subject.vehicle.owner_side;
  else if (!is(subject, "returning", "at_ccp", "ready")) become(context, subject, "returning");
}
