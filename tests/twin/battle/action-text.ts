/** Answers test_words.py: each action's line on the phone, less the name that leads it. */

import { readFileSync } from "node:fs";
import type { Action } from "../../../static/src/battle/core/actions";
import type { Setup } from "../../../static/src/battle/core/setup";
import { stateAt } from "../../../static/src/battle/replay";
import { describeAction } from "../../../static/src/session/action-text";

const questions: [Setup, Action[]][] = JSON.parse(readFileSync(0, "utf8"));
const answers = questions.map(([setup, actions]) => {
  const battle = stateAt(setup, "battle", [], 0);
  return actions.map((action) => describeAction(setup, battle, { ...action, subject: undefined }));
});
process.stdout.write(JSON.stringify(answers));
