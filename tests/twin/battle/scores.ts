/** Answers test_score.py. */

import { readFileSync } from "node:fs";
import { type Action, planOf, type Setup } from "../../../static/src/battle/core";
import { currentPhase, listDue, orderTimes } from "../../../static/src/battle/plan-schedule";
import { stateAt } from "../../../static/src/battle/replay";
import { changesOfHands, scoreEntries, scoreOf } from "../../../static/src/battle/score";

const questions: [Setup, Action[], number[]][] = JSON.parse(readFileSync(0, "utf8"));
const answers = questions.map(([setup, actions, times]) =>
  times.map((at) => {
    const [state, plan] = [stateAt(setup, "battle", actions, at), planOf(setup, "battle")];
    return {
      score: scoreOf(setup, state),
      entries: scoreEntries(setup, state),
      holdings: changesOfHands(state),
      orders: orderTimes(plan, state),
      phase: currentPhase(plan, state),
      due: listDue(plan, state),
    };
  }),
);
process.stdout.write(JSON.stringify(answers));
