/** The twin of `jerusalem/artillery-indirect`, for an observer who sees his target and can reach the guns. */

import type { Numbers } from "../book";
import type { Dice } from "./dice";

export const landsTrue = (numbers: Numbers, correction: boolean) =>
  correction && numbers.corrected_fire === "lands_true";

export function artilleryIndirect(dice: Dice, numbers: Numbers, correction: boolean) {
  if (landsTrue(numbers, correction)) return {};
  return { direction: dice.one(12, "the direction"), scatter_in: dice.one(10, "the scatter") };
}
