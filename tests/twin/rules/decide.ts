/** Decides each question on standard input with the phone's twin. */

import { readFileSync } from "node:fs";
import { InputError } from "../../../static/src/fields/inputs";
import { rulebookFor } from "../../../static/src/rules/book";
import { decide } from "../../../static/src/rules/tmhs";

const { book, questions } = JSON.parse(readFileSync(0, "utf8"));
const answers = [];
for (const [ruling, situation, settings, houseRules] of questions) {
  try {
    answers.push(decide({ ...rulebookFor(book, settings), houseRules }, ruling, situation));
  } catch (error) {
    if (!(error instanceof InputError))
      throw new Error(JSON.stringify([ruling, situation, settings]), { cause: error });
    answers.push({ field: error.field, problem: error.problem });
  }
}
process.stdout.write(JSON.stringify(answers));
