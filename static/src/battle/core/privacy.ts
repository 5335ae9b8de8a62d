/** What staff below referee see in place of an action that they must not read. */

import type { Action, Draft } from "./actions";

const HARMLESS = ["id", "at", "subject", "label", "device", "count", "clock", "offset"];
const INCIDENT_KINDS = ["incident", "incident_pinned", "incident_closed"];
const PLAN_KINDS = ["objective_taken", "objective_achieved", "points_awarded", "order_delivered"];

export const isOfPlan = ({ kind }: Draft) => PLAN_KINDS.includes(kind);
const isForReferees = (action: Draft) =>
  INCIDENT_KINDS.includes(action.kind) || isOfPlan(action) || action.audience === "referee";
/** The app of release 1.0 does not know that these are secret, and would relay them to anyone. */
export const isUnsafeOnOldApp = (action: Draft) => isForReferees(action) && action.kind !== "incident";

/** Its note, in full or in its public form, or its spot on the map. */
export function isIncident({ kind, withheld }: Draft & { withheld?: boolean }): boolean {
  return INCIDENT_KINDS.includes(kind) || (kind === "signed_out" && withheld === true);
}

/** A form with no secret and the same effect on men and clocks, or null if the action is public as it stands. */
export function publicForm(body: Action): Action | null {
  if (isForReferees(body)) {
    const kept = Object.fromEntries(Object.entries(body).filter(([name]) => HARMLESS.includes(name))) as Action;
    return { ...kept, kind: body.subject ? "signed_out" : "withheld", withheld: true } as Action;
  }
  // True civilians are withheld too, or the mark itself would give the partisans away.
  if (body.kind === "walk_on" && (body.role === "civilian" || body.role === "partisan")) {
    return { ...body, role: "civilian", withheld: true };
  }
  return null;
}
