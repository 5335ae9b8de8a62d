/** Answers `twin_states` in stories.py. */

import { readFileSync } from "node:fs";
import type { Action } from "../../static/src/battle/actions";
import { medicAllowance } from "../../static/src/battle/medics";
import { stateAt } from "../../static/src/battle/replay";
import type { Setup } from "../../static/src/battle/setup";
import { toldDifference } from "../../static/src/battle/told";

const questions: [Setup, Action[], number[]][] = JSON.parse(readFileSync(0, "utf8"));
const answers = questions.map(([setup, actions, times]) =>
  times.map((at) => {
    const { directory: _, subjects, ...state } = stateAt(setup, "battle", actions, at);
    return {
      ...state,
      subjects: [...subjects.values()].map((subject) => ({ ...subject, told: toldDifference(subject) })),
      medics: medicAllowance({ ...state, subjects, directory: _ }, "allied"),
    };
  }),
);
process.stdout.write(JSON.stringify(answers));
