/** What a club's rules turn off, and what they cite. */

import type { HouseRules } from "../generated/state";
import type { Chapter, Rulebook } from "./book";

/** The house rule for the first of these settings or objections that has one, or for `rule`. Otherwise `rule`. */
export function cite(houseRules: HouseRules | null | undefined, rule: string, ...deciding: string[]): string {
  return [...deciding, rule].map((key) => houseRules?.citations[key]).find(Boolean) ?? rule;
}

/** Whether it goes with a chapter that the club does not play. A kind of action stays while any chapter uses it. */
export function isOff(
  { chapters = {}, houseRules }: Pick<Rulebook, "chapters" | "houseRules">,
  part: Exclude<keyof Chapter, "title">,
  name: string,
): boolean {
  const holders = Object.keys(chapters).filter((chapter) => chapters[chapter]?.[part].includes(name));
  const off = holders.filter((chapter) => houseRules?.off.includes(chapter));
  return off.length > 0 && (part !== "kinds" || off.length === holders.length);
}
