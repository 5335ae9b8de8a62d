/** What a form starts from: what was entered by hand before, or what a chain of throws carries into it. */

import type { NextStep } from "../generated/rules";
import { isObject, type Json } from "../lib/json";
import type { Procedure } from "./api";
import type { Roll } from "./storage";

function without(names: readonly string[], answers: Json): Json {
  const kept = Object.entries(answers).filter(([name]) => !names.includes(name));
  return Object.fromEntries(kept.map(([name, value]) => [name, isObject(value) ? without(names, value) : value]));
}

/** A real arrow die's bearing is entered in the form, but belongs to the throw. */
export const withoutDice = (situation: Json) => without(["bearing_deg"], situation);

/** The answers that an edit set or cleared. */
export function changes(before: Json, after: Json): Json {
  const names = Object.keys({ ...before, ...after });
  const changed = names.filter((name) => JSON.stringify(before[name]) !== JSON.stringify(after[name]));
  return Object.fromEntries(changed.map((name) => [name, after[name]]));
}

/**
 * The form of a procedure that keeps count, after its latest throw. `rolls` are newest first. A count that has run out,
 * such as one deck of three, starts again from what was entered by hand, and the others stay as they are.
 */
export function countAfter(procedure: Procedure, byHand: Json, rolls: readonly Roll[]): Json {
  const [last, ...earlier] = rolls.filter(({ ruling }) => ruling === procedure.id);
  if (!last) return byHand;
  const leftBy = ({ verdict }: Roll) => verdict.next.find(({ ruling }) => ruling === procedure.id)?.situation;
  const left = leftBy(last);
  if (left) return { ...last.situation, ...left };
  const usedUp = earlier
    .map(leftBy)
    .filter(isObject)
    .map((count) => without(procedure.one_throw, count))
    .find((count) => Object.keys(changes(last.situation, { ...last.situation, ...count })).length === 0);
  // A choice, such as which deck, is no count.
  const counts = Object.keys(usedUp ?? {}).filter((name) => typeof last.situation[name] !== "string");
  return { ...byHand, ...last.situation, ...Object.fromEntries(counts.map((name) => [name, byHand[name]])) };
}

/** The form as it opens outside a chain. 1.0 stored no `count`, so then the rolls give it. */
export function freshForm(procedure: Procedure, byHand: Json, rolls: readonly Roll[], count?: Json): Json {
  const answers = procedure.keeps_count ? (count ?? countAfter(procedure, byHand, rolls)) : byHand;
  const examples = Object.entries(procedure.example).filter(([name]) => procedure.one_throw.includes(name));
  return { ...without(procedure.one_throw, answers), ...Object.fromEntries(examples) };
}

/**
 * The form for a chain's next step. Of its `usual` answers it keeps only the required ones, such as the gun, since a
 * leftover modifier would spoil the throw unnoticed.
 */
export function carriedOver(roll: Roll, step: NextStep, following: Procedure, usual: Json): Json {
  if (step.ruling === roll.ruling) return { ...withoutDice(roll.situation), ...step.situation };
  const required = following.fields.filter((field) => field.required && usual[field.name] !== undefined);
  const kept = Object.fromEntries(required.map(({ name }) => [name, usual[name]]));
  return { ...following.example, ...kept, ...step.situation };
}
