/** What a form holds, and the situation that it stands for. */

import type { Field, Input } from "../../fields/inputs";
import { isObject, type Json } from "../../lib/json";
import { exact, toNumber } from "../../rules/fraction";

/** What is wrong with a situation. `field` is a dotted path, as in an `InputError`. */
export interface Fault {
  field: string;
  problem: string;
}

/** The answers as a ruling takes them: blanks are left out, and so is an optional group that nobody touched. */
export function situationOf(fields: readonly Field[], answers: Json): Json {
  const given = fields.map((field) => [field.name, answerFor(field, answers[field.name], field.required)] as const);
  return Object.fromEntries(given.filter(([, value]) => value !== undefined));
}

function answerFor(input: Input, answer: unknown, required: boolean): unknown {
  if (!required && isBlank(answer)) return undefined;
  switch (input.type) {
    case "group":
      return situationOf(input.fields, isObject(answer) ? answer : {});
    case "counts":
      return Object.fromEntries(Object.entries(answer ?? {}).filter(([, count]) => count));
    case "several":
      return Array.isArray(answer) ? answer.map((item) => answerFor(input.each, item, true) ?? null) : [];
    case "flag":
      return answer ?? false;
    default:
      return isBlank(answer) ? undefined : answer;
  }
}

export function isBlank(answer: unknown): boolean {
  if (Array.isArray(answer)) return answer.length === 0;
  return isObject(answer) ? Object.values(answer).every(isBlank) : answer == null || answer === "";
}

/** A typed number. Anything else stays as text, for the ruling to refuse by name. */
export function numberTyped(text: string): number | string | undefined {
  const plain = text.trim().replace("−", "-");
  if (!plain) return undefined;
  // "1,000" may be one or a thousand, so only a comma that cannot be grouping digits counts as a point.
  return /^[+-]?(\d+\.?\d*|\.\d+|\d+,\d{0,2})$/.test(plain) ? Number(plain.replace(",", ".")) : text;
}

const RATIO_PLACES = 10_000;

/**
 * A ratio typed as "3", "3:1", "3/2" or "3 to 1". One with no exact decimal is rounded up for a strength and down for a
 * ratio to be reached, so that 4:3 still meets 4:3 and 1:3 costs three men a point.
 */
export function ratioTyped(text: string, isStrength: boolean): number | string | undefined {
  const parts = text.split(/:|\/|to/i).map(numberTyped);
  if (parts.length === 1) return parts[0];
  const [over, under = 1] = parts;
  if (parts.length > 2 || typeof over !== "number" || typeof under !== "number" || under <= 0) return text;
  const scaled = exact(over).div(exact(under)).mul(RATIO_PLACES);
  return toNumber((isStrength ? scaled.ceil() : scaled.floor()).div(RATIO_PLACES));
}

/** The fault as seen from inside one field, or null if it lies elsewhere. */
export function within(fault: Fault | null | undefined, name: string): Fault | null {
  const [first, ...rest] = fault?.field.split(".") ?? [];
  return fault && first === name ? { field: rest.join("."), problem: fault.problem } : null;
}

/** The labels that lead to a dotted path, as far as the form has it. */
export function labelsAt(fields: readonly Field[], path: string): string[] {
  const [name, ...rest] = path.split(".");
  const field = fields.find((each) => each.name === name);
  return field ? [field.label, ...labelsInside(field, rest)] : [];
}

function labelsInside(input: Input, [step, ...rest]: string[]): string[] {
  if (step === undefined) return [];
  if (input.type === "group") return labelsAt(input.fields, [step, ...rest].join("."));
  if (input.type === "several") return [`${input.each.label} ${Number(step) + 1}`, ...labelsInside(input.each, rest)];
  return input.type === "counts" ? input.options.filter(([value]) => value === step).map(([, label]) => label) : [];
}

/** A fault as a sentence, in the form's own words. */
export function faultSentence(fields: readonly Field[], { field, problem }: Fault): string {
  const where = labelsAt(fields, field).join(", ") || field;
  return where ? `${where}: ${problem}.` : sentence(problem);
}

export const sentence = (words: string) => `${words.charAt(0).toUpperCase()}${words.slice(1).replace(/\.$/, "")}.`;
