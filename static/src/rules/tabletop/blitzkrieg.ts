/** The twin of `blitzkrieg/stuka`, for one aircraft against a target that it may attack. */

import type { Numbers } from "../book";
import type { Dice } from "./dice";

export interface StukaTable {
  locate: number;
  aa_reach: number;
  shot_down: number;
  bomb_dice: number;
  casualty: number;
  afv_up_to: number[];
}

const SHOOT_BACK = ["infantry", "artillery"];
const AGAINST_ARMOUR = ["no_effect", "damaged", "destroyed"];

export const defendersOf = (target: string, aaWeapons: number) => aaWeapons + Number(SHOOT_BACK.includes(target));

/** What became of the attack, or the number of casualties. */
export function stuka(dice: Dice, numbers: Numbers, target: string, aaWeapons: number): string | number {
  const table = numbers.stuka as StukaTable;
  if (dice.one(6, "finding the target") < table.locate) return "not_found";
  const defenders = defendersOf(target, aaWeapons);
  const shots = numbers.stuka_aa_dice === "one_in_all" ? Math.min(defenders, 1) : defenders;
  if (dice.several(shots, 6, "anti-aircraft fire").some((face) => face >= table.shot_down)) return "shot_down";
  if (target !== "afv") return dice.several(table.bomb_dice, 6, "the bomb").filter((f) => f >= table.casualty).length;
  const face = dice.one(6, "the bomb");
  return AGAINST_ARMOUR[table.afv_up_to.filter((limit) => face > limit).length] as string;
}
