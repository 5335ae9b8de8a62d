/** Answers test_words.py: each action's line on the phone, less the name that leads it. */

import { readFileSync } from "node:fs";
import { describeAction } from "../../static/src/app/sentences";
import type { Action } from "../../static/src/battle/actions";
import { stateAt } from "../../static/src/battle/replay";
import type { Setup } from "../../static/src/battle/setup";

const questions: [Setup, Action[]][] = JSON.parse(readFileSync(0, "utf8"));
const answers = questions.map(([setup, actions]) => {
  const battle = stateAt(setup, "battle", [], 0);
  return actions.map((action) => describeAction(setup, battle, { ...action, subject: undefined }));
});
process.stdout.write(JSON.stringify(answers));
