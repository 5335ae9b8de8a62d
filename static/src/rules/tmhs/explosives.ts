/** Knocking out a vehicle by grenade, charge, mortar or mine (III.1.5, III.1.6, III.3, III.4, V.1). */

import type { Verdict } from "../../generated/rules";
import { type Attack, HAND_HELD, knockedOut, LIGHT_ARMOUR } from "./engagement";
import type { Working } from "./working";

export function byMine(working: Working, attack: Attack): Verdict {
  if (attack.weapon === "minefield") working.step("V.1.1.2", "kill_by_minefield");
  else if (attack.weapon === "anti_tank_mine") working.step("V.1.2.3", "kill_by_anti_tank_mine");
  else if (attack.target === "unarmoured") working.step("III.3", "kill_soft_by_mine");
  else {
    working.step("V.1.2.3", "kill_armour_needs_anti_tank_mine");
    working.note("kill_mine_reading");
    return working.verdict("no_effect", "kill_unharmed");
  }
  return knockedOut(working);
}

export function byProjectile(working: Working, attack: Attack): Verdict {
  if (attack.delivery === "touched") {
    if (!HAND_HELD.includes(attack.weapon)) throw working.impossible("delivery", "kill_cannot_be_touched");
    working.step("III.1.6", "kill_by_touch");
    return knockedOut(working);
  }
  if (attack.weapon === "rifle_grenade" && attack.target !== "unarmoured" && !attack.declared_anti_tank) {
    working.step("I.2.4.1", "kill_undeclared_grenade");
    return working.verdict("no_effect", "kill_unharmed");
  }
  return attack.projectile_consent ? thrown(working, attack) : notThrown(working, attack);
}

/** The owner refuses projectiles, so the range alone decides. */
function notThrown(working: Working, attack: Attack): Verdict {
  if (["demolition_charge", "howitzer"].includes(attack.weapon)) {
    working.step("III.1.5", "kill_no_default_range");
    return working.verdict("referee_decides", "kill_ask_unthrown");
  }
  if (attack.range_yd === null) throw working.impossible("range_yd", "kill_needs_range_unthrown");
  const soft = ["unarmoured", ...LIGHT_ARMOUR].includes(attack.target);
  const means = attack.weapon === "hand_grenade" ? (soft ? "soft" : "armour") : attack.weapon;
  const yards = working.number(`no_throw_${means}_yd`);
  working.figures.max_range_yd = yards;
  working.step("III.1.5", "kill_default_range");
  if (attack.weapon === "hand_grenade" && attack.target === "carrier") working.note("kill_carrier_reading");
  return attack.range_yd <= yards ? knockedOut(working) : working.verdict("no_effect", "kill_out_of_range");
}

function thrown(working: Working, attack: Attack): Verdict {
  if (!attack.delivery) throw working.impossible("delivery", "kill_needs_delivery");
  working.step("III.1.4", "kill_inert_only");
  if (attack.delivery === "missed") {
    working.step(attack.target === "unarmoured" ? "III.3" : "III.4", "kill_needs_hit");
    return working.verdict("no_effect", "kill_missed");
  }
  if (attack.target === "unarmoured") working.step("III.3", "kill_soft_by_hit");
  else if (attack.weapon === "rifle_grenade") working.step("III.4", "kill_by_rifle_grenade");
  else if (HAND_HELD.includes(attack.weapon)) {
    working.step("III.4", "kill_only_inside");
    if (attack.delivery !== "inside") return working.verdict("no_effect", "kill_unharmed");
  } else return indirectHit(working, attack);
  return knockedOut(working);
}

function indirectHit(working: Working, attack: Attack): Verdict {
  if (attack.penetrates === null) {
    working.step("III.4", "kill_indirect_unruled");
    working.note("kill_indirect_reading");
    return working.verdict("referee_decides", "kill_ask_indirect");
  }
  working.step("III.4", attack.penetrates ? "kill_ruled_yes" : "kill_ruled_no");
  return attack.penetrates ? knockedOut(working) : working.verdict("no_effect", "kill_unharmed");
}
