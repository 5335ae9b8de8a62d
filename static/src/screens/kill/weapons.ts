/** The weapons that a referee can pick, and those of them that he is likely to want. */

import type { Action } from "../../battle";
import { choicesOf } from "../../components/rulings/evaluation";
import { matchesQuery } from "../../components/text-search";
import { isObject } from "../../lib/json";
import type { Rulebook } from "../../rules/book";
import { chartOf, type Gun } from "../../rules/tmhs/chart";
import { familyOf, RULING, type WeaponChoice } from "./engagement";

const MOST_RULED_ON = 6;

export function allWeapons(book: Rulebook): WeaponChoice[] {
  const charted = [...chartOf(book.numbers).guns.values()].map(({ id, name, weapon }) => ({ name, weapon, gun: id }));
  const others = choicesOf(book, RULING, "weapon")
    .filter(([weapon]) => familyOf(weapon) !== "portable" || !charted.some((gun) => gun.weapon === weapon))
    .map(([weapon, name]) => ({ weapon, name: familyOf(weapon) === "gun" ? `Other ${name.toLowerCase()}` : name }));
  return [...charted, ...others];
}

export const keyOf = ({ gun, weapon }: Partial<WeaponChoice>) => gun ?? weapon ?? "";

/** The keys of the club chart's guns, the guns declared by a name that the chart has, and the latest ruled on. */
export function weaponsOfEvent(book: Rulebook, log: readonly Action[]): Set<string> {
  const club = (book.numbers.chart as { guns?: Gun[] } | null)?.guns ?? [];
  const charted = [...chartOf(book.numbers).guns.values()];
  const declared = log.flatMap(({ kind, name }) => {
    if (kind !== "gun_declared") return [];
    const alike = charted.filter((gun) => matchesQuery(gun.name, String(name)) || matchesQuery(String(name), gun.name));
    return alike.length === 1 ? alike : [];
  });
  const ruledOn = log.flatMap(({ ruling, situation }) =>
    ruling === RULING && isObject(situation) ? [keyOf(situation)] : [],
  );
  const latest = [...new Set(ruledOn.reverse())].slice(0, MOST_RULED_ON);
  return new Set([...[...club, ...declared].map(({ id }) => id), ...latest]);
}
