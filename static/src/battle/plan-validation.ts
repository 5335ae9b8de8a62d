/** Accepts and refuses the plans that `battle/plan_validation.py` does, with the same messages. */

import { InputError, quoted, readFields } from "../fields/inputs";
import { PLAN_FIELDS } from "../generated/plan-fields";
import { isObject } from "../lib/json";
import type { Objective, Plan } from "./core";

const KIND_OF_FIELD = { every_minutes: "hold", at_minutes: "check", times: "deed", of: "loss" };
const REQUIRED_BY_KIND: Record<string, string> = { hold: "every_minutes", loss: "of" };

/** The plan as it was given, without its nulls. With no `sides`, it may name any. It throws an `InputError`. */
export function checkPlan(raw: unknown, sides?: readonly string[]): Plan {
  if (!isObject(raw)) throw new InputError("", `A plan must be a JSON object, not ${quoted(raw)}.`);
  // A form sends an empty text for an order that has none.
  const given = mapRows(raw, (row) => ("text" in row && row.text === "" ? { ...row, text: null } : row));
  readFields(PLAN_FIELDS, given);
  const plan: Plan = mapRows(withoutNulls(given), withoutNulls);
  const { phases = [], objectives = [], orders = [] } = plan;
  for (const [name, parts] of Object.entries({ phases, objectives, orders })) {
    checkDistinct(
      parts.map(({ id }) => id),
      (place) => `${name}.${place}.id`,
    );
  }
  for (const [place, objective] of objectives.entries()) checkObjective(objective, `objectives.${place}`);
  for (const [place, objective] of objectives.entries())
    checkSides(objective.sides, `objectives.${place}.sides`, sides);
  for (const [place, order] of orders.entries()) checkSides(order.to, `orders.${place}.to`, sides);
  return plan;
}

function mapRows(plan: object, change: (row: object) => object): object {
  const changed = (row: unknown) => (isObject(row) ? change(row) : row);
  const parts = Object.entries(plan).map(([name, rows]) => [name, Array.isArray(rows) ? rows.map(changed) : rows]);
  return Object.fromEntries(parts);
}

function withoutNulls(given: object): object {
  return Object.fromEntries(Object.entries(given).filter(([, value]) => value != null));
}

function checkDistinct(values: readonly unknown[], pathOf: (place: number) => string): void {
  const place = values.findIndex((value, each) => values.indexOf(value) !== each);
  if (place >= 0) throw new InputError(pathOf(place), `${quoted(values[place])} is given twice`);
}

function checkSides(named: readonly string[] | undefined, path: string, sides?: readonly string[]): void {
  checkDistinct(named ?? [], (place) => `${path}.${place}`);
  for (const [place, side] of (named ?? []).entries()) {
    if (sides && !sides.includes(side))
      throw new InputError(`${path}.${place}`, `${quoted(side)} is not a side; expected ${sides.join(", ")}`);
  }
}

function checkObjective(objective: Objective, path: string): void {
  const { kind, sides, from_minute = 0, until_minute = from_minute, at_minutes = [] } = objective;
  for (const [name, only] of Object.entries(KIND_OF_FIELD)) {
    if (name in objective && kind !== only)
      throw new InputError(`${path}.${name}`, `is only for the kind ${only}, and this is a ${kind}`);
  }
  const needed = REQUIRED_BY_KIND[kind];
  if (needed && !(needed in objective)) throw new InputError(`${path}.${needed}`, `is required for the kind ${kind}`);
  if (sides?.length === 0) throw new InputError(`${path}.sides`, "must name a side; leave it out for all of them");
  if (until_minute < from_minute)
    throw new InputError(`${path}.until_minute`, `must not be before from_minute, which is ${from_minute}`);
  checkDistinct(at_minutes, (place) => `${path}.at_minutes.${place}`);
}
