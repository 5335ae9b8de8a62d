/** A mission's name, the count of missions left, and the result of the dice. */

import type { Mission, Setup, State } from "../../battle";
import { readVerdict } from "../../components/rulings/records";
import type { Verdict } from "../../generated/rules";
import { allowance, type Rulebook } from "../../rules/book";
import { defendersOf, stuka } from "../../rules/tabletop/blitzkrieg";
import type { Dice, Throw } from "../../rules/tabletop/dice";
import { artilleryIndirect } from "../../rules/tabletop/jerusalem";
import { lookUp } from "../../rules/tmhs/lookup";
import { offMapArtillery } from "../../rules/tmhs/support";
import { sideName } from "../../session/names";

export type Support = Mission["support"];

/** What the referee sees at the target when the mission arrives. */
export interface Sighting {
  /** For a mission that was called without one. */
  bore_mm: number;
  target: string;
  aa_weapons: number;
}

export type Result = Verdict & { throws: Throw[] };

export function missionName(setup: Setup, { side, support, bore_mm, target }: Mission): string {
  const what = support === "air" ? "air strike" : bore_mm ? `${bore_mm} mm` : "artillery";
  return `${sideName(setup, side)} ${what}${target ? ` on ${target}` : ""}`;
}

export function missionsLeft(state: State, side: string, support: Support): number {
  const used = state.missions.filter((mission) => mission.side === side && mission.support === support);
  return Math.max(0, allowance(state.numbers, `${support}_missions`, side) - used.length);
}

/** The fields of the record that resolves a mission. */
export function resolve(book: Rulebook, mission: Mission, sighting: Sighting, dice: Dice) {
  const ruled =
    mission.support === "air"
      ? airStrike(book, sighting, dice)
      : fallOfShot(book, mission.bore_mm ?? sighting.bore_mm, mission.corrects !== null, dice);
  return { ...ruled, verdict: { ...ruled.verdict, throws: dice.throws }, dice: dice.faces };
}

/** Any program may have recorded it, so any part may be missing. */
export function resultOf({ resolved }: Mission): Result | null {
  if (!resolved) return null;
  const { throws } = resolved.verdict as Partial<Result>;
  const thrown = Array.isArray(throws) ? throws.filter((each) => Array.isArray(each?.faces)) : [];
  return {
    ...readVerdict(resolved.verdict),
    throws: thrown.length || !resolved.dice.length ? thrown : [{ purpose: "the mission", faces: [...resolved.dice] }],
  };
}

function fallOfShot(book: Rulebook, bore_mm: number, correction: boolean, dice: Dice) {
  const situation = { bore_mm, correction, ...artilleryIndirect(dice, book.numbers, correction) };
  return { ruling: offMapArtillery.id, situation, verdict: offMapArtillery(book, situation) };
}

function airStrike(book: Rulebook, { target, aa_weapons }: Sighting, dice: Dice) {
  const result = stuka(dice, book.numbers, target, aa_weapons);
  const ending = typeof result === "number" ? { result: "bombed", hits: result } : { result };
  const situation = { target, defenders: defendersOf(target, aa_weapons), ...ending };
  return { ruling: "air-strike", situation, verdict: lookUp(book, "air-strike", situation) };
}
