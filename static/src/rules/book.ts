/** A rulebook as the rules see it: its numbers and sentences, with a scenario's changes applied. */

import type { Input } from "../fields/inputs";
import type { RulingDescription } from "./verdict";

/** Every setting's value and every fixed table, by name. */
export type Numbers = Record<string, unknown>;

export type SettingDescription = (Input | { type: "chart"; label: string; hint: string }) & {
  name: string;
  /** The book's own value; null for a setting that starts empty. */
  value: number | string | boolean | null;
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
}

export interface Rulebook extends BookDescription {
  /** The settings that differ from the book. */
  changed: ReadonlySet<string>;
}

/** The book with a scenario's resolved numbers laid over it. On a Sunday the shorter dead time is no change. */
export function rulebookFor(description: BookDescription, numbers: Numbers = {}, onSunday = false): Rulebook {
  const resolved = { ...description.numbers, ...numbers };
  const changed = description.settings.filter(
    ({ name, value, sunday }) => resolved[name] !== (onSunday ? (sunday ?? value) : value),
  );
  return { ...description, numbers: resolved, changed: new Set(changed.map(({ name }) => name)) };
}

/** A side's tape or missions: its own figure if the scenario gives one, else the one for every side. */
export function allowance(numbers: Numbers, name: string, side: string | null): number {
  return Number(numbers[`${name}_${side}`] ?? numbers[name]);
}
