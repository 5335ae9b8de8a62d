/** Answers test_plan_validation.py. */

import { readFileSync } from "node:fs";
import { signCode } from "../../../static/src/battle/objective-signs";
import { checkPlan } from "../../../static/src/battle/plan-validation";
import { InputError } from "../../../static/src/fields/inputs";

const { plans, ids }: { plans: unknown[]; ids: string[] } = JSON.parse(readFileSync(0, "utf8"));
const checked = plans.map((plan) => {
  try {
    return checkPlan(plan, ["allied", "axis"]);
  } catch (error) {
    if (error instanceof InputError) return error.message;
    throw error;
  }
});
process.stdout.write(JSON.stringify({ checked, signs: ids.map((id) => signCode("K7QM", id)) }));
