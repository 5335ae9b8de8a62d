/** What drafts would do if they were recorded, so that a phone can refuse or ask first. */

import { formatTime, parseTime } from "../fields/times";
import type { Draft } from "./core/actions";
import { find } from "./core/aliases";
import { Turn } from "./core/context";
import { takeEffect } from "./core/effects";
import type { Setup } from "./core/setup";
import { type Conflict, copyState, type State } from "./core/state";
import { is } from "./core/subjects";
import { readTheClocks } from "./replay";

export interface Objection extends Conflict {
  /** The place of the draft that it concerns. */
  draft: number;
}

export interface Preview {
  /** The state with the drafts recorded. */
  state: State;
  /** Drafts that a rule forbids. Recorded as they are, they would change nothing and be listed as conflicts. */
  refusals: Objection[];
  /** Drafts that the replay would accept, but that may be a slip. */
  questions: Objection[];
}

/** Leaves `before` as it was. A backdated draft is judged against the present, with its clock run from its own time. */
export function preview(setup: Setup, before: State, drafts: readonly Draft[]): Preview {
  const state = copyState(before);
  const refusals: Objection[] = [];
  const questions: Objection[] = [];
  for (const [draft, given] of drafts.entries()) {
    const at = given.at ? parseTime(given.at) : before.at;
    const action = { version: before.version, ...given, id: `draft-${draft}`, at: formatTime(at) };
    const turn = new Turn(setup, state, new Map(), { id: action.id, at, action });
    const question = questionAbout(turn);
    const listed = state.conflicts.length;
    takeEffect(turn);
    const refused = [...state.conflicts.slice(listed), ...state.notices.filter(isRefusal(turn))];
    refusals.push(...refused.map((conflict) => ({ ...conflict, draft })));
    if (question && !refused.length) questions.push({ ...question, draft });
    state.at = Math.max(state.at, at);
  }
  return { state: readTheClocks(state), refusals, questions };
}

/** In the merged log this is only a notice, since the marshal may not have known. Here he does. */
function isRefusal(turn: Turn): (notice: Conflict) => boolean {
  return ({ action, code }) => action === turn.id && code === "ejected_sent_out";
}

function questionAbout(turn: Turn): Conflict | null {
  const { state, action } = turn;
  const subject = action.subject ? find(state, action.subject) : null;
  if (!subject) return null;
  if (action.kind === "arrived" && subject.retired.includes(turn.text("subject")))
    return turn.flag("retired_tag", subject);
  if (action.kind !== "sent_out" || !state.paused || !is(subject, "ready")) return null;
  return {
    ...turn.flag("sent_out_early", subject),
    code: "sent_out_in_pause",
    message: "Play is paused.",
    next: "Keep him at the CCP until it resumes.",
  };
}
