/** An attack on a vehicle: what is declared, and what the chart's ids stand for. */

import { quoted } from "../../fields/inputs";
import type { Engagement, Verdict } from "../../generated/rules";
import { chartOf } from "./chart";
import type { Working } from "./working";

export const HAND_HELD = ["hand_grenade", "demolition_charge"];
export const LOBBED = ["rifle_grenade", "mortar", "howitzer"];
export const MINES = ["minefield", "anti_tank_mine", "anti_personnel_mine"];
export const LIGHT_ARMOUR = ["half_track", "carrier"];

export type Attack = Engagement & { weapon: string; target: string };

/** The same attack, with the weapon, bore and target that its `gun` and `vehicle` stand for. */
export function namedByChart(working: Working, declared: Engagement): Attack {
  const chart = chartOf(working.book.numbers);
  let { weapon, bore_mm, target } = declared;
  if (declared.gun) {
    const gun = entry(working, chart.guns, "gun", declared.gun);
    const { name } = gun;
    if (weapon && weapon !== gun.weapon) throw working.impossible("weapon", "kill_contradicts_chart", { name });
    if (gun.bore_mm && bore_mm && Math.floor(gun.bore_mm) !== Math.floor(bore_mm)) {
      throw working.impossible("bore_mm", "kill_contradicts_chart", { name });
    }
    ({ weapon, bore_mm } = gun);
  }
  if (declared.vehicle) {
    const { name, category } = entry(working, chart.vehicles, "vehicle", declared.vehicle);
    if (target && target !== category) throw working.impossible("target", "kill_contradicts_chart", { name });
    target = category;
  }
  if (!weapon) throw working.impossible("weapon", "kill_needs_weapon");
  if (!target) throw working.impossible("target", "kill_needs_target");
  Object.assign(working.values, { weapon, target });
  return { ...declared, weapon, bore_mm, target };
}

export function rangeOf(working: Working, attack: Attack): number {
  if (attack.range_yd === null) throw working.impossible("range_yd", "kill_needs_range");
  return attack.range_yd;
}

export function knockedOut(working: Working): Verdict {
  working.step("III.5.2", "kill_occupants");
  return working.verdict("kill", "kill_knocked_out");
}

function entry<T>(working: Working, entries: Map<string, T>, field: string, id: string): T {
  const found = entries.get(id);
  if (!found) throw working.impossible(field, "kill_not_in_chart", { id: quoted(id) });
  return found;
}
