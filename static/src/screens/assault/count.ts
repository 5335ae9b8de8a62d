/** The referee's count of an assault, and its conversion to the ruling's input. */

import { situationOf } from "../../components/forms/answers";
import type { Field } from "../../fields/inputs";
import type { Json } from "../../lib/json";

export type Side = "attackers" | "defenders";
export type Weapons = Record<string, number>;

export interface Force {
  weapons: Weapons;
  /** Crewmen and anyone else who scores nothing but can be killed. */
  unarmed: number;
}

export interface Count extends Record<Side, Force> {
  in_cover: number;
  smoke_blinded: Weapons;
  adjustment: Json;
}

const NOBODY: Force = { weapons: {}, unarmed: 0 };

export const NO_COUNT: Count = {
  attackers: NOBODY,
  defenders: NOBODY,
  in_cover: 0,
  smoke_blinded: {},
  adjustment: {},
};

export function menIn({ weapons, unarmed }: Force): number {
  return Object.values(weapons).reduce((men, count) => men + count, unarmed);
}

/** Taking a defender away also takes him out of cover and out of the smoke, so no tap makes the count impossible. */
export function withForce(count: Count, side: Side, changes: Partial<Force>): Count {
  const next = { ...count, [side]: { ...count[side], ...changes } };
  const { defenders } = next;
  const blinded = Object.entries(count.smoke_blinded).map(([name, n]) => [
    name,
    Math.min(n, defenders.weapons[name] ?? 0),
  ]);
  return { ...next, in_cover: Math.min(count.in_cover, menIn(defenders)), smoke_blinded: Object.fromEntries(blinded) };
}

export function assaultSituation(fields: readonly Field[], count: Count): Json {
  const { attackers, defenders, in_cover, smoke_blinded, adjustment } = count;
  const force = (side: Force) => ({ weapons: side.weapons, men: menIn(side) });
  return situationOf(fields, {
    attackers: force(attackers),
    defenders: { ...force(defenders), in_cover, smoke_blinded },
    adjustment,
  });
}
