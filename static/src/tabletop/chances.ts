/** Exact fractions, which may run to hundreds of digits, as a player wants to read them. */

import type { Chance } from "./api";

const SCALE = 1_000_000n;
const SHORT_FRACTION = 9;
const TAIL = 0.05;

export function share(chance: string): number {
  const [wins = "0", outOf = "1"] = chance.split("/");
  return Number((BigInt(wins) * SCALE) / BigInt(outOf)) / Number(SCALE);
}

/** Never rounds to 0% or to 100%. */
export function percent(chance: string): string {
  const value = 100 * share(chance);
  if (chance === "1") return "100%";
  if (value < 0.1) return "<0.1%";
  if (value > 99.9) return ">99.9%";
  return `${value < 10 || value > 99 ? value.toFixed(1) : Math.round(value)}%`;
}

/** "28% (5/18)", without the fraction where it is too long to help. */
export function inWords(chance: string): string {
  return chance.includes("/") && chance.length <= SHORT_FRACTION ? `${percent(chance)} (${chance})` : percent(chance);
}

export const isCount = ({ outcome }: Chance) => /^\d+$/.test(outcome);

/** The first and last counts of the run that leaves out at most one in twenty of their throws at each end. */
export function usualRun(counts: readonly Chance[]): (string | undefined)[] {
  const tail = TAIL * counts.reduce((sum, { chance }) => sum + share(chance), 0);
  return [counts, [...counts].reverse()].map((side) => {
    let passed = 0;
    return side.find(({ chance }) => {
      passed += share(chance);
      return passed > tail;
    })?.outcome;
  });
}
