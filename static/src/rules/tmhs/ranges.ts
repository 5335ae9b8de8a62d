/** Weapon ranges and single hits (I.1, I.2.1). */

import type Fraction from "fraction.js";
import type { Shot } from "../../generated/rules";
import { exact } from "../fraction";
import { ruling, type Working } from "./working";

const NO_HEAD_SHOTS = ["handgun", "shotgun"];

/** The furthest that a weapon can claim anything. */
export function reach(working: Working, weapon: string, firerMoving: boolean): Fraction {
  let yards = exact(working.number(`range_${weapon}_yd`));
  working.step("I.1", "range_of_weapon", { name: working.label(weapon), yards });
  if (firerMoving) {
    yards = yards.mul(exact(working.number("moving_range_percent"))).div(100);
    working.step("I.1.1", "range_on_the_move", { yards });
  }
  working.figures.max_range_yd = yards;
  return yards;
}

export const weaponRange = ruling<Shot>("weapon-range", (working, shot) => {
  if (working.setting(`range_${shot.weapon}_yd`) === null) {
    working.step("I.1", "range_not_listed");
    return working.verdict("referee_decides", "range_ask_referee");
  }
  let yards = reach(working, shot.weapon, shot.firer_moving);
  working.figures.rounds_needed = shot.target_moving ? working.number("moving_target_rounds") : 1;
  if (shot.head_shot) {
    yards = yards.mul(exact(working.number("head_shot_range_percent"))).div(100);
    working.figures.max_range_yd = yards;
    if (NO_HEAD_SHOTS.includes(shot.weapon) || shot.target_moving) {
      working.step("I.2.1.2", shot.target_moving ? "head_shot_moving" : "head_shot_weapon");
      return working.verdict("refused", "no_head_shot");
    }
    working.step("I.2.1.2", "head_shot_range");
    if (shot.firer_moving) working.note("halvings_reading");
  }
  if (yards.lt(exact(shot.range_yd))) {
    working.step("I.1.2", "range_may_be_extended");
    return working.verdict("refused", "out_of_range");
  }
  if (shot.target_moving) working.step("I.2.1.3", "moving_target");
  const aimOff = shot.range_yd < working.number("aim_off_yd");
  working.step("I.2.1.1", aimOff ? "aim_off" : "aim_true");
  return working.verdict("allowed", aimOff ? "in_range_aim_off" : "in_range");
});
