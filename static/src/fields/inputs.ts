/** Checks a situation or an action against the inputs that the server declares, with the server's own messages. */

import { isObject, type Json } from "../lib/json";
import { isTime } from "./times";

interface Labelled {
  label: string;
  hint: string;
}

export type Input = Labelled &
  (
    | { type: "flag" }
    | { type: "count" | "measure"; unit: string; least: number; most: number }
    /** `of_sides` takes any side's id, and a form offers the event's sides in place of `options`. */
    | { type: "choice" | "counts"; options: [value: string, label: string][]; of_sides?: true }
    | { type: "text"; longest: number }
    | { type: "group"; fields: Field[] }
    | { type: "several"; each: Input; most: number }
  );

/** A named input of a form. */
export type Field = Input & { name: string; required: boolean; default: number | string | boolean | null };

/** The part of an input that validation needs. An action's fields have no form, so they declare only this. */
export type Check =
  | { type: "flag" | "actionid" | "moment" | "document" }
  | { type: "count" | "measure" | "amount"; least: number; most: number }
  | { type: "choice" | "counts"; options: [value: string, label: string][]; of_sides?: true }
  | { type: "text"; longest: number }
  | { type: "group"; fields: FieldCheck[] }
  | { type: "several"; each: Check; most: number };

export type FieldCheck = Check & { name: string; required: boolean; default?: Field["default"] };

const LONGEST_QUOTE = 40;
const MOST_OF_EACH = 100_000;
const LONGEST_DOCUMENT = 60_000;
const UUID = /^[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}$/i;
// Python's idea of white space, which is not quite that of `trim`.
// biome-ignore lint/suspicious/noControlCharactersInRegex: Python counts these four as white space
const BLANK = /^[\p{White_Space}\x1c-\x1f]*$/u;
const NOT_TEXT = /\0|\p{Surrogate}/u;

/** A malformed or impossible input. `field` is its dotted path. */
export class InputError extends Error {
  constructor(
    readonly field: string,
    readonly problem: string,
  ) {
    super(field ? `${field}: ${problem}` : problem);
  }
}

/** A value as JSON, shortened for an error message. */
export function quoted(value: unknown): string {
  const letters = [...pythonJson(value)];
  return letters.length <= LONGEST_QUOTE ? letters.join("") : `${letters.slice(0, LONGEST_QUOTE).join("")}…`;
}

/** JSON with a space after each comma and colon, as Python writes it. */
function pythonJson(value: unknown): string {
  if (Array.isArray(value)) return `[${value.map(pythonJson).join(", ")}]`;
  if (!isObject(value)) return typeof value === "number" ? String(value) : JSON.stringify(value ?? null);
  const members = Object.entries(value).map(([name, member]) => `${pythonJson(name)}: ${pythonJson(member)}`);
  return `{${members.join(", ")}}`;
}

/** The values that `raw` gives. An omitted or null one takes its default, which is null if it has none. */
export function readFields(fields: readonly FieldCheck[], raw: unknown, path = ""): Json {
  const names = fields.map((field) => field.name);
  const given = objectWith(names, raw, path);
  const values: Json = {};
  for (const field of fields) {
    const value = given[field.name];
    if (value != null) values[field.name] = readInput(field, value, inside(path, field.name));
    else if (field.required) throw new InputError(inside(path, field.name), "is required");
    else values[field.name] = field.default;
  }
  return values;
}

export function readInput(input: Check, value: unknown, path: string): unknown {
  switch (input.type) {
    case "flag":
      if (typeof value !== "boolean") throw new InputError(path, `must be true or false, not ${quoted(value)}`);
      return value;
    case "count":
      return wholeWithin(value, input.least, input.most, path);
    case "measure":
    case "amount":
      return numberWithin(value, input.least, input.most, path);
    case "choice":
      return input.of_sides ? textUpTo(64, value, path) : oneOf(valuesOf(input.options), value, path);
    case "counts":
      return countsOf(valuesOf(input.options), value, path);
    case "text":
      return textUpTo(input.longest, value, path);
    case "actionid":
      if (typeof value === "string" && UUID.test(value)) return value;
      throw new InputError(path, `must be a UUID, not ${quoted(value)}`);
    case "moment":
      if (isTime(value)) return value;
      throw new InputError(path, `must be a time in the calendar, with an offset, not ${quoted(value)}`);
    case "document":
      return documentIn(value, path);
    case "group":
      return readFields(input.fields, value, path);
    case "several":
      if (!Array.isArray(value)) throw new InputError(path, `must be a list, not ${quoted(value)}`);
      if (value.length > input.most) throw new InputError(path, `must hold at most ${input.most} items`);
      return value.map((item, place) => readInput(input.each, item, inside(path, String(place))));
  }
}

const inside = (path: string, name: string) => (path ? `${path}.${name}` : name);
const valuesOf = (options: [string, string][]) => options.map(([value]) => value);

export function oneOf(names: string[], value: unknown, path: string): string {
  if (typeof value === "string" && names.includes(value)) return value;
  throw new InputError(path, `${quoted(value)} is unknown; expected ${names.join(", ") || "nothing"}`);
}

function objectWith(names: string[], raw: unknown, path: string): Json {
  if (!isObject(raw)) throw new InputError(path, `must be an object, not ${quoted(raw)}`);
  for (const name of Object.keys(raw)) oneOf(names, name, path);
  return raw;
}

function numberWithin(value: unknown, least: number, most: number, path: string): number {
  if (typeof value !== "number") throw new InputError(path, `must be a number, not ${quoted(value)}`);
  if (value >= least && value <= most) return value;
  throw new InputError(path, `must be from ${least} to ${most}, not ${quoted(value)}`);
}

function wholeWithin(value: unknown, least: number, most: number, path: string): number {
  const number = numberWithin(value, least, most, path);
  if (!Number.isInteger(number)) throw new InputError(path, `must be a whole number, not ${quoted(value)}`);
  return number;
}

function countsOf(names: string[], value: unknown, path: string): Record<string, number> {
  const given = objectWith(names, value, path);
  const counted = names.filter((name) => given[name] !== undefined);
  return Object.fromEntries(
    counted.map((name) => [name, wholeWithin(given[name], 0, MOST_OF_EACH, inside(path, name))]),
  );
}

function documentIn(value: unknown, path: string): Json {
  if (!isObject(value)) throw new InputError(path, `must be an object, not ${quoted(value)}`);
  const text = pythonJson(value);
  // `JSON.stringify` escapes a surrogate only where it is half of a pair.
  if (/\\ud[89a-f]/.test(text.replaceAll("\\\\", "")))
    throw new InputError(path, "holds a value that JSON cannot carry");
  if (new Blob([text]).size > LONGEST_DOCUMENT) throw new InputError(path, `must be at most ${LONGEST_DOCUMENT} bytes`);
  return value;
}

export const isBlankText = (value: unknown) => typeof value === "string" && BLANK.test(value);

function textUpTo(longest: number, value: unknown, path: string): string {
  if (typeof value !== "string") throw new InputError(path, `must be text, not ${quoted(value)}`);
  if (isBlankText(value)) throw new InputError(path, "must not be empty");
  if ([...value].length > longest) throw new InputError(path, `must be at most ${longest} characters`);
  if (NOT_TEXT.test(value)) throw new InputError(path, "holds a character that is not text");
  return value;
}
