/** Parachute and glider drops (IV.2.1). */

import { SECOND } from "../../lib/time";
import { become, type Context, type Feature, FIGHTING, is, type ObjectionCode, type Subject } from "../core";

export const feature: Feature<"airborne"> = {
  effects: { dropped },
};

function dropped(context: Context<"dropped">, subject: Subject): void {
  const byParachute = context.action.by === "parachute";
  if (is(subject, "descending") || context.stoppedBy(againstDrop(context, subject, byParachute), subject)) return;
  if (byParachute) context.state.parachuted.push(subject.id);
  const seconds = context.number(byParachute ? "descent_seconds" : "glider_seconds");
  become(context, subject, "descending", context.clock(seconds * SECOND));
}

function againstDrop(context: Context, subject: Subject, byParachute: boolean): ObjectionCode | null {
  if (!is(subject, ...FIGHTING)) return "drop_casualty";
  if (!byParachute) return null;
  if (subject.role !== null && !subject.airborne) return "drop_not_airborne";
  const drops = context.state.parachuted.filter((id) => id === subject.id).length;
  if (drops >= context.number("drops_per_scenario")) return "drop_again";
  return subject.fought ? "drop_after_combat" : null;
}
