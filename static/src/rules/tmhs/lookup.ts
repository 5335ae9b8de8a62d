/** Runs the rulings that are plain data: the rulebook's look-up rows, from the top. `lookup.py` explains a row. */

import Fraction from "fraction.js";
import { InputError } from "../../fields/inputs";
import type { Verdict } from "../../generated/rules";
import type { BySide, Formula, LookupRow, Rulebook } from "../book";
import { exact } from "../fraction";
import { Working } from "./working";

type Value = Fraction | string | boolean | null;

const OPERATIONS: Record<string, (first: Fraction, second: Fraction) => Value> = {
  "+": (a, b) => a.add(b),
  "-": (a, b) => a.sub(b),
  "*": (a, b) => a.mul(b),
  "/": (a, b) => a.div(b),
  "<": (a, b) => a.lt(b),
  "<=": (a, b) => a.lte(b),
  ">": (a, b) => a.gt(b),
  ">=": (a, b) => a.gte(b),
  "==": equal,
  not: (a) => !isTrue(a),
  floor: (a) => a.floor(),
  ceil: (a) => a.ceil(),
  min: (a, b) => (a.lte(b) ? a : b),
  max: (a, b) => (a.gte(b) ? a : b),
  in: (value, ...options) => options.some((option) => equal(value, option)),
  given: (a) => a !== null,
};

export function lookUp(book: Rulebook, id: string, situation: unknown): Verdict {
  const working = new Working(book, id, situation);
  working.values.faults = "";
  for (const row of book.lookups[id] ?? []) {
    if (!isTrue(evaluate(working, row.when ?? 1))) continue;
    apply(working, row);
    if (row.outcome) return working.conclude(row.outcome, working.fill(row.call ?? ""));
  }
  throw new InputError("ruling", `${id} needs a newer version of the app`);
}

function apply(working: Working, row: LookupRow): void {
  for (const [name, formula] of row.let ?? []) working.values[name] = evaluate(working, formula);
  for (const [name, formula] of row.figures ?? []) working.figures[name] = evaluate(working, formula) as Fraction;
  const text = working.fill(row.text ?? "");
  if (row.impossible) throw new InputError(row.impossible, text);
  if (row.rule) working.addStep(row.rule, text);
  if (row.fault) working.values.faults = `${working.values.faults} ${text}`.trimStart();
  if (row.note) working.addNote(working.fill(row.note));
}

function evaluate(working: Working, formula: Formula): Value {
  if (!Array.isArray(formula)) {
    const value = typeof formula === "string" ? working.value(formula) : formula;
    return typeof value === "number" ? exact(value) : (value as Value);
  }
  const [operation, ...operands] = formula as [string, Formula, Formula, Formula];
  const of = (operand: Formula) => evaluate(working, operand);
  switch (operation) {
    case "text":
      return operands[0] as string;
    case "setting": {
      const [prefix = "", ...rest] = operands.map(of) as string[];
      const ending = rest.join("");
      const own = (working.book.numbers.by_side as BySide | null)?.[ending]?.[prefix.slice(0, -1)];
      return own == null ? (of(prefix + ending) ?? null) : of(Number(own));
    }
    case "if":
      return of(isTrue(of(operands[0])) ? operands[1] : operands[2]);
    case "and":
      return operands.every((operand) => isTrue(of(operand)));
    case "or":
      return operands.some((operand) => isTrue(of(operand)));
    default:
      return OPERATIONS[operation]?.(...(operands.map(of) as [Fraction, Fraction])) ?? null;
  }
}

function isTrue(value: Value): boolean {
  return value instanceof Fraction ? value.n !== 0n : Boolean(value);
}

function equal(a: Value, b: Value): boolean {
  return a instanceof Fraction && b instanceof Fraction ? a.equals(b) : a === b;
}
