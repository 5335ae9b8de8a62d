/** What drafts would do if they were recorded, so that a phone can refuse or ask first. */

import { formatTime, parseTime } from "../fields/times";
import { type Conflict, Context, copyState, type Draft, find, is, type Setup, type State } from "./core";
import { advanceClocks, applyAction } from "./replay";

export interface DraftConflict extends Conflict {
  /** The place of the draft that it concerns. */
  draft: number;
}

export interface Preview {
  /** The state with the drafts recorded. */
  state: State;
  /** Drafts that a rule forbids. Recorded as they are, they would change nothing and be listed as conflicts. */
  refusals: DraftConflict[];
  /** Drafts that the replay would accept, but that may be a slip. */
  questions: DraftConflict[];
}

/** Leaves `before` as it was. A backdated draft is judged against the present, with its clock run from its own time. */
export function preview(setup: Setup, before: State, drafts: readonly Draft[]): Preview {
  const state = copyState(before);
  const refusals: DraftConflict[] = [];
  const questions: DraftConflict[] = [];
  for (const [draft, given] of drafts.entries()) {
    const at = given.at ? parseTime(given.at) : before.at;
    const action = { version: before.version, ...given, id: `draft-${draft}`, at: formatTime(at) };
    const timed = { id: action.id, at, action };
    const context = new Context(setup, state, [], new Map(), timed);
    const question = questionAbout(context);
    applyAction(setup, state, context.decisions, timed);
    const refused = [
      ...state.conflicts.filter((each) => each.action === timed.id),
      ...state.notices.filter(isRefusal(context)),
    ];
    refusals.push(...refused.map((conflict) => ({ ...conflict, draft })));
    if (question && !refused.length) questions.push({ ...question, draft });
    state.at = Math.max(state.at, at);
  }
  return { state: advanceClocks(state), refusals, questions };
}

/** In the merged log this is only a notice, since the marshal may not have known. Here he does. */
function isRefusal(context: Context): (notice: Conflict) => boolean {
  return ({ action, code }) => action === context.id && code === "ejected_sent_out";
}

function questionAbout(context: Context): Conflict | null {
  const { state, action } = context;
  const subject = action.subject ? find(state, action.subject) : null;
  if (!subject) return null;
  if (action.kind === "arrived" && subject.retired.includes(action.subject))
    return context.conflict("retired_tag", subject);
  if (action.kind !== "sent_out" || !state.paused || !is(subject, "ready")) return null;
  return {
    ...context.conflict("sent_out_early", subject),
    code: "sent_out_in_pause",
    message: "Play is paused.",
    next: "Keep him at the CCP until it resumes.",
  };
}
