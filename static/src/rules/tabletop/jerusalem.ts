/** The twin of `jerusalem/artillery-indirect`, for an observer who sees his target and can reach the guns. */

import type { Dice } from "./dice";

export function artilleryIndirect(dice: Dice): { direction: number; scatter_in: number } {
  return { direction: dice.one(12, "the direction"), scatter_in: dice.one(10, "the scatter") };
}
