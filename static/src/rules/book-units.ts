/** The book's sentences and inputs in a scenario's units. It is apart from `units.ts`, which the first screen loads. */

import type { Field } from "../fields/inputs";
import type { Numbers } from "./book";
import { inUnits } from "./units";

const FEET = /\{(\w+_ft)\} (?:feet|ft)/g;
const CM_IN_A_FOOT = 30.48;

/** A length in feet would treble if it were read as metres, so it stays, with its true length in metres after it. */
export function sentenceInUnits(template: string, numbers: Numbers): string {
  if (numbers.units !== "metres") return template;
  const metres = (name: string) => Math.round(Number(numbers[name]) * CM_IN_A_FOOT) / 100;
  return inUnits(template, numbers).replace(FEET, (feet, name) => `${feet} (${metres(name)} m)`);
}

export function fieldInUnits<F extends Field>(field: F, numbers: Numbers): F {
  if (numbers.units !== "metres") return field;
  if (field.type === "group") return { ...field, fields: field.fields.map((each) => fieldInUnits(each, numbers)) };
  if (!("unit" in field)) return field;
  const hint = field.unit === "ft" ? `${field.hint} A metre is 3.3 feet.`.trim() : field.hint;
  return { ...field, unit: inUnits(field.unit, numbers), hint };
}
