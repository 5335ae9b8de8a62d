/** Men who are hit, and their walk to the CCP. */

import { MINUTE } from "../../lib/time";
import { sideSetting } from "../../rules/book";
import { become, type Clock, type Context, type Feature, FIGHTING, is, type Subject } from "../core";
import { outOfReach } from "./ccp";
import { knockedOut } from "./vehicles";

export const feature: Feature<"casualties"> = {
  effects: { hit, walked, sent_to_ccp: sentToCcp },
};

function hit(context: Context, subject: Subject): void {
  const objection = outOfReach(subject);
  if (subject.vehicle) knockedOut(context, subject);
  else if (!context.stoppedBy(objection, subject) && (objection || is(subject, ...FIGHTING))) fall(context, subject);
}

/** No medic can treat a medic (IV.1.2), so he sets off at once. */
export function fall(context: Context, man: Subject): void {
  if (man.role === "medic") become(context, man, "walking");
  else {
    man.bleed_out = bleedOutClock(context, man);
    become(context, man, "down", man.bleed_out);
  }
}

export function bleedOutClock(context: Context, man: Subject): Clock | null {
  const minutes = sideSetting(context.state.numbers, "bleed_out_minutes", man.side);
  return minutes === null ? null : context.clock(minutes * MINUTE);
}

function walked(context: Context, man: Subject): void {
  if (is(man, "down", "treating")) become(context, man, "walking");
}

/** A casualty whom no medic may treat. */
function sentToCcp(context: Context<"sent_to_ccp">, man: Subject): void {
  if (context.stoppedBy(outOfReach(man), man) || is(man, "walking", "returning")) return;
  become(context, man, "walking", null, null, context.action.reason);
}
