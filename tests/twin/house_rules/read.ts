/** Reads each rules file on standard input with the phone's twin, and makes a scenario's copy of it. */

import { readFileSync } from "node:fs";
import { InputError } from "../../../static/src/fields/inputs";
import { openFile, readFile, writeFile } from "../../../static/src/phone/house-rules/file";
import { copyForEvent } from "../../../static/src/phone/house-rules/resolve";
import { APP_BOOK } from "../../../static/src/phone/local/setup-parts";

const { sides, files } = JSON.parse(readFileSync(0, "utf8"));
const answers = [];
for (const hex of files) {
  try {
    const rules = await openFile(new Blob([Buffer.from(hex, "hex")]));
    const copy = copyForEvent(readFile(writeFile(rules)), APP_BOOK.rulebook, sides);
    answers.push({ copy, written: writeFile(rules) });
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    answers.push({ field: error.field, problem: error.problem });
  }
}
process.stdout.write(JSON.stringify(answers));
