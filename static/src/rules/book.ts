/** A rulebook as the rules see it: its numbers and sentences, with a scenario's changes applied. */

import type { Input } from "../fields/inputs";
import type { HouseRules } from "../generated/state";
import type { RulingDescription } from "./verdict";

/** Every setting's value and every fixed table, by name. */
export type Numbers = Record<string, unknown>;

/** The value of `by_side`: each side's own settings. */
export type BySide = Record<string, Numbers>;

type NestedInput = { label: string; hint: string } & (
  | { type: "chart" }
  /** `settings` may differ by side. It `replaces` those that release 1.0 had for the Allied and Axis sides. */
  | { type: "by_side"; settings: string[]; replaces: string[] }
);

export type SettingDescription = (Input | NestedInput) & {
  name: string;
  /** The book's own value; null for a setting that starts empty. */
  value: number | string | boolean | null;
  /** The words for null, where "none" would be read as 0. */
  empty?: string;
  sunday: number | null;
  rule: string;
  group: string;
  common: boolean;
  safety: boolean;
};

/** A whole number, a name, or an operator and its operands. */
export type Formula = number | string | Formula[];

export interface LookupRow {
  when?: Formula;
  let?: [name: string, Formula][];
  figures?: [name: string, Formula][];
  impossible?: string;
  fault?: boolean;
  rule?: string;
  text?: string;
  note?: string;
  outcome?: string;
  call?: string;
}

/** What goes when a club turns a chapter off. */
export interface Chapter extends Record<"paragraphs" | "rulings" | "settings" | "kinds", string[]> {
  title: string;
}

/** The reply of `GET /api/v1/rulebooks/{id}`. */
export interface BookDescription {
  id: string;
  title: string;
  credit: string;
  numbers: Numbers;
  words: Record<string, string>;
  settings: SettingDescription[];
  lookups: Record<string, LookupRow[]>;
  rulings: RulingDescription[];
  /** A verdict that cites one of these rests on a vehicle owner's word, which no referee can override. */
  consent_rules?: string[];
  /** By the name that `off` takes. */
  chapters?: Record<string, Chapter>;
}

export interface Rulebook extends BookDescription {
  /** The settings that differ from the book. */
  changed: ReadonlySet<string>;
  houseRules?: HouseRules | null;
}

/** The book with a scenario's resolved numbers laid over it. On a Sunday the shorter dead time is no change. */
export function rulebookFor(description: BookDescription, numbers: Numbers = {}, onSunday = false): Rulebook {
  const resolved = { ...description.numbers, ...numbers };
  const changed = description.settings.filter(
    ({ name, value, sunday }) => resolved[name] !== (onSunday ? (sunday ?? value) : value),
  );
  return { ...description, numbers: resolved, changed: new Set(changed.map(({ name }) => name)) };
}

/** The side's own value if `by_side` gives one, else the one for every side. */
export function sideSetting(numbers: Numbers, name: string, side: string | null): number | null {
  const own = side === null ? undefined : (numbers.by_side as BySide | null)?.[side]?.[name];
  return ((own === undefined ? numbers[name] : own) ?? null) as number | null;
}

/** A side's tape or missions: `by_side` comes first, then release 1.0's setting for that side. */
export function allowance(numbers: Numbers, name: string, side: string | null): number {
  return Number(
    sideSetting({ by_side: numbers.by_side, [name]: numbers[`${name}_${side}`] ?? numbers[name] }, name, side),
  );
}
