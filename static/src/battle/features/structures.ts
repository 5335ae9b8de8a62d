/** Bridges, buildings and fortifications (V.3). */

import type { Turn } from "../core/context";
import { meet } from "../core/statuses";
import { FIGHTING, is } from "../core/subjects";
import type { Code } from "../objections";
import { fall } from "./casualties";
import { isInPlay } from "./minefields";
import { knockedOut } from "./vehicles";

export function structureDestroyed(turn: Turn): void {
  if (turn.stoppedBy(againstDemolition(turn))) return;
  const [name, structure] = [turn.text("name"), turn.text("structure")];
  turn.state.structures.push({ id: turn.id, name, structure, destroyed_at: turn.at, repaired_at: null });
  for (const tag of turn.list("inside")) {
    const occupant = meet(turn, tag);
    if (is(occupant, ...FIGHTING)) (occupant.vehicle ? knockedOut : fall)(turn, occupant);
  }
}

function againstDemolition(turn: Turn): Code | null {
  if (!isInPlay(turn)) return "demolition_outside_play";
  if (turn.text("method") !== "burning") return null;
  if (turn.text("structure") !== "wooden_bridge") return "will_not_burn";
  return turn.count("gallons") < turn.number("bridge_gallons") ? "petrol_short" : null;
}

export function structureRepaired(turn: Turn): void {
  const structure = turn.named("structure", turn.state.structures);
  if (structure) structure.repaired_at ??= turn.at;
}
