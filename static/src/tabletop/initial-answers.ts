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

/** The form as it opens outside a chain. `rolls` are newest first. */
export function freshForm(procedure: Procedure, byHand: Json, rolls: readonly Roll[]): Json {
  const last = procedure.keeps_count ? rolls.find(({ ruling }) => ruling === procedure.id) : undefined;
  const step = last?.verdict.next.find(({ ruling }) => ruling === procedure.id);
  const answers = last && step ? { ...last.situation, ...step.situation } : byHand;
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
