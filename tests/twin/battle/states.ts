/** Answers `twin_states` in stories.py. */

import { readFileSync } from "node:fs";
import type { Action } from "../../../static/src/battle/core/actions";
import type { Setup } from "../../../static/src/battle/core/setup";
import { medicAllowance } from "../../../static/src/battle/features/medics";
import { stateAt } from "../../../static/src/battle/replay";
import { toldDifference } from "../../../static/src/battle/spoken-time";

const questions: [Setup, Action[], number[]][] = JSON.parse(readFileSync(0, "utf8"));
const answers = questions.map(([setup, actions, times]) =>
  times.map((at) => {
    const { aliases: _, subjects, ...state } = stateAt(setup, "battle", actions, at);
    return {
      ...state,
      subjects: [...subjects.values()].map((subject) => ({ ...subject, told: toldDifference(subject) })),
      medics: medicAllowance({ ...state, subjects, aliases: _ }, "allied"),
    };
  }),
);
process.stdout.write(JSON.stringify(answers));
