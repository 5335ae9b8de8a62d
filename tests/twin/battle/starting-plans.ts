/** Answers test_starting_plans.py. */

import { readFileSync } from "node:fs";
import { fitStartingPlan } from "../../../static/src/phone/local/starting-plans";

const cases: [string, Record<string, string>, string, string, number | null][] = JSON.parse(readFileSync(0, "utf8"));
const plans = cases.map(([plan, names, ...rest]) => {
  const sides = Object.entries(names).map(([id, name]) => ({ id, name }));
  return fitStartingPlan(plan, sides, ...rest);
});
process.stdout.write(JSON.stringify(plans));
