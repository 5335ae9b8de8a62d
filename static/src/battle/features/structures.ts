/** Bridges, buildings and fortifications (V.3). */

import { type Context, type Feature, FIGHTING, is, type ObjectionCode, subjectNamed, withId } from "../core";
import { fall } from "./casualties";
import { knockedOut } from "./vehicles";

export const feature: Feature<"structures"> = {
  effects: { structure_destroyed: structureDestroyed, structure_repaired: structureRepaired },
};

function structureDestroyed(context: Context<"structure_destroyed">): void {
  if (context.stoppedBy(againstDemolition(context))) return;
  const { name, structure } = context.action;
  context.state.structures.push({ id: context.id, name, structure, destroyed_at: context.at, repaired_at: null });
  for (const tag of context.action.inside ?? []) {
    const occupant = subjectNamed(context, tag);
    if (is(occupant, ...FIGHTING)) (occupant.vehicle ? knockedOut : fall)(context, occupant);
  }
}

function againstDemolition(context: Context): ObjectionCode | null {
  if (!context.duringPlay) return "demolition_outside_play";
  if (context.action.method !== "burning") return null;
  if (context.action.structure !== "wooden_bridge") return "will_not_burn";
  return (context.action.gallons ?? 0) < context.number("bridge_gallons") ? "petrol_short" : null;
}

function structureRepaired(context: Context<"structure_repaired">): void {
  const structure = withId(context.state.structures, context.action.structure);
  if (structure) structure.repaired_at ??= context.at;
}
