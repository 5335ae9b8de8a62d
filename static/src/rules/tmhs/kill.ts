/** Knocking out a vehicle by gunfire, or driving it off (II.1.2, II.1.3, III.3, III.4). */

import type { Engagement, Verdict } from "../../generated/rules";
import { GUNS, HEAVY_WEAPONS, MACHINE_GUNS } from "../../generated/rules";
import { exact } from "../fraction";
import { portableBore } from "./blast";
import { chartOf } from "./chart";
import type { Attack } from "./engagement";
import { HAND_HELD, knockedOut, LIGHT_ARMOUR, LOBBED, MINES, namedByChart, rangeOf } from "./engagement";
import { byMine, byProjectile } from "./explosives";
import { reach } from "./ranges";
import { ruling, type Working } from "./working";

export const vehicleKill = ruling<Engagement>("vehicle-kill", (working, declared) => {
  const attack = namedByChart(working, declared);
  if (MINES.includes(attack.weapon)) return byMine(working, attack);
  if ([...HAND_HELD, ...LOBBED].includes(attack.weapon)) return byProjectile(working, attack);
  const bore = HEAVY_WEAPONS.includes(attack.weapon) ? boreOf(working, attack) : null;
  if (reach(working, attack.weapon, attack.firer_moving).lt(exact(rangeOf(working, attack)))) {
    return working.verdict("no_effect", "kill_out_of_range");
  }
  return bore ? byHeavyWeapon(working, attack, bore) : bySmallArms(working, attack);
});

function boreOf(working: Working, attack: Attack): number {
  if (!GUNS.includes(attack.weapon)) return portableBore(working, attack.weapon);
  if (attack.bore_mm === null) throw working.impossible("bore_mm", "kill_needs_bore");
  if (attack.bore_mm < working.number("cannon_from_mm")) throw working.impossible("bore_mm", "kill_bore_too_small");
  return attack.bore_mm;
}

function bySmallArms(working: Working, attack: Attack): Verdict {
  const belt =
    MACHINE_GUNS.includes(attack.weapon) &&
    (attack.full_belt || (attack.burst_seconds ?? 0) >= working.number("retreat_burst_seconds"));
  if (attack.target === "unarmoured") {
    const needed = working.number("soft_vehicle_rounds");
    working.figures.rounds_needed = needed;
    working.step("III.3", belt ? "kill_soft_by_belt" : "kill_soft_by_small_arms");
    return killOnCount(working, belt ? needed : attack.rounds, needed);
  }
  working.step("III.4", "kill_armour_ignores_small_arms");
  if (!LIGHT_ARMOUR.includes(attack.target)) return working.verdict("no_effect", "kill_small_arms_useless");
  working.step("II.1.3.2", "kill_belt_drives_off");
  return belt ? drivenOff(working) : working.verdict("no_effect", "kill_needs_belt");
}

function byHeavyWeapon(working: Working, attack: Attack, bore: number): Verdict {
  if (attack.target === "unarmoured") {
    working.step("II.1.2.2", "kill_soft_by_heavy");
    const needed = roundsToKill(working, attack);
    if (needed > 1) working.note("kill_soft_rounds_reading");
    return killOnCount(working, attack.rounds, needed);
  }
  const pierces = penetrates(working, attack);
  if (pierces === false) return driveOff(working, attack, bore);
  const needed = roundsToKill(working, attack);
  if (pierces === null) return working.verdict("referee_decides", "kill_ask_penetration");
  return killOnCount(working, attack.rounds, needed);
}

/** Null leaves it to the referee. */
function penetrates(working: Working, attack: Attack): boolean | null {
  if (attack.penetrates !== null) {
    working.step("II.1.2.1", attack.penetrates ? "kill_ruled_yes" : "kill_ruled_no");
    return attack.penetrates;
  }
  const chart = chartOf(working.book.numbers);
  const [gun, vehicle] = [chart.guns.get(attack.gun ?? ""), chart.vehicles.get(attack.vehicle ?? "")];
  if (gun && vehicle) {
    if (!attack.facing) throw working.impossible("facing", "kill_needs_facing");
    const cell = chart.cell(gun.id, vehicle.id, attack.facing);
    if (cell) {
      working.step("II.1.2.0", `kill_cell_${cell.penetrates}`, { gun: gun.name, vehicle: vehicle.name });
      if (cell.source === "starter") {
        const armour_mm = vehicle.armour_mm?.[attack.facing];
        Object.assign(working.figures, { penetration_mm: gun.penetration_mm, armour_mm });
        working.step("II.1.2.0", "kill_cell_figures");
      }
      working.note(`kill_${cell.source}_chart`);
      return cell.penetrates === "marginal" ? null : cell.penetrates === "yes";
    }
  }
  working.step("II.1.2.1", "kill_no_cell");
  return null;
}

function roundsToKill(working: Working, attack: Attack): number {
  const yards = rangeOf(working, attack);
  const band = yards <= working.number("kill_near_yd") ? "near" : "far";
  let needed = working.number(`kill_${band}_rounds`);
  working.step("II.1.2.1", `kill_${band}`);
  if (attack.target_moving && yards < working.number("kill_point_blank_yd")) {
    working.step("II.1.2.1", "kill_point_blank");
  } else if (attack.target_moving) {
    needed += working.number("kill_moving_rounds");
    working.step("II.1.2.1", "kill_moving");
  }
  working.figures.rounds_needed = needed;
  return needed;
}

function killOnCount(working: Working, rounds: number, needed: number): Verdict {
  working.figures.rounds_short = Math.max(0, needed - rounds);
  return rounds >= needed ? knockedOut(working) : working.verdict("no_effect", "kill_more_rounds");
}

function driveOff(working: Working, attack: Attack, bore: number): Verdict {
  if (bore <= working.number("retreat_above_mm")) {
    working.step("II.1.3.2", "kill_too_light_to_drive_off");
    return working.verdict("no_effect", "kill_cannot_harm");
  }
  const needed = working.number("retreat_rounds");
  Object.assign(working.figures, { rounds_to_drive_off: needed, rounds_short: Math.max(0, needed - attack.rounds) });
  working.step("II.1.3.2", "kill_shots_drive_off");
  if (attack.target !== "tank") working.note("kill_drive_off_reading");
  return attack.rounds >= needed ? drivenOff(working) : working.verdict("no_effect", "kill_more_to_drive_off");
}

function drivenOff(working: Working): Verdict {
  working.step("II.1.3.1", "kill_retreat");
  return working.verdict("driven_off", "kill_driven_off");
}
