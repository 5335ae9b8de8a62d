/** For each action on standard input: the phone's objection to recording it, and whether it would carry it. */

import { readFileSync } from "node:fs";
import { checkAction, mayCarry } from "../../../static/src/battle/validation";
import { InputError } from "../../../static/src/fields/inputs";

const { setup, actions } = JSON.parse(readFileSync(0, "utf8"));

function problemWith(action: unknown): string | null {
  try {
    checkAction(setup, action);
    return null;
  } catch (error) {
    if (error instanceof InputError) return error.message;
    throw error;
  }
}

const answers = actions.map((action: unknown) => ({ problem: problemWith(action), carried: mayCarry(setup, action) }));
process.stdout.write(JSON.stringify(answers));
