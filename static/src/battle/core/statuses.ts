/** How a status changes: by an action, by a deadline, or by going stale. */

import type { Status } from "../../generated/state";
import { AWAY, type Clock, FIGHTING, type Stay, type Subject, WHEN_TIME_IS_UP } from "../../generated/state";
import { idOf, numberOf } from "./aliases";
import { holdEnds, waitEnds, workEnds } from "./clocks";
import type { Context } from "./context";
import type { State } from "./state";
import { is, newSubject } from "./subjects";

const ENDS: Partial<Record<Status, typeof holdEnds>> = {
  at_ccp: waitEnds,
  prisoner: holdEnds,
  knocked_out: holdEnds,
  wreck: holdEnds,
  down: workEnds,
  treating: workEnds,
  descending: workEnds,
  removed: (_pauses, clock) => clock.since + clock.length,
};

/** When the clock of his present status runs out. Null if it has none, or that is frozen. */
export function deadline(state: State, subject: Subject): number | null {
  return (subject.clock && ENDS[subject.status]?.(state.pauses, subject.clock)) ?? null;
}

/** Meets his deadline if it has come. Nobody is looked at until an action names him, or the replay ends. */
export function catchUp(state: State, subject: Subject, at: number): void {
  const following = WHEN_TIME_IS_UP[subject.status];
  const due = following ? deadline(state, subject) : null;
  if (!following || due === null || due > at) return;
  subject.medic = subject.reason = null;
  if (is(subject, "treating")) subject.treatments++;
  subject.status = subject.out ? "out" : subject.left_play ? "off_field" : following;
  subject.since = due;
}

/** A man who is bleeding out has a deadline instead. */
export function isStale(state: State, subject: Subject, at: number): boolean {
  return (
    is(subject, "down", "walking", "returning", "release_due") &&
    timeInStatus(subject, at) >= state.replay_version.stale_after &&
    !(is(subject, "down") && subject.clock)
  );
}

export function timeInStatus(subject: Subject, at: number): number {
  return at - (subject.since ?? at);
}

/** The subject that an action names, brought up to its time. */
export function subjectNamed({ state, at }: Context, name: string, listed = true): Subject {
  const id = idOf(state.aliases, name);
  let subject = state.subjects.get(id);
  if (!subject) {
    subject = newSubject(id, numberOf(state.aliases, id));
    subject.listed = false;
    state.subjects.set(id, subject);
  }
  subject.listed ||= listed;
  catchUp(state, subject, at);
  if (isStale(state, subject, at)) {
    subject.clock = subject.reason = subject.cause = subject.cause_device = null;
    subject.status = "in_play";
    subject.since = at;
  }
  return subject;
}

/** The action gives him a new status. A man with no life left stays `out`, except while he is ejected. */
export function become(
  context: Context,
  subject: Subject,
  status: Status,
  clock: Clock | null = null,
  stay: Stay | null = null,
  reason: string | null = null,
): void {
  if (subject.out && status !== "removed") {
    if (is(subject, "out")) return;
    status = "out";
  }
  Object.assign(subject, { status, since: context.at, clock, stay, reason, medic: null });
  subject.cause = context.id;
  subject.cause_device = context.device;
  subject.fought ||= !FIGHTING.includes(status) && !AWAY.includes(status);
  if (status !== "in_play") for (const hook of context.statusHooks) hook(context, subject);
}

/** A wait at the CCP that he left unfinished resumes. */
export function checkIn(context: Context, subject: Subject): void {
  if (is(subject, "removed") && context.stoppedBy("removed", subject)) return;
  subject.presence = "checked_in";
  subject.left_play = false;
  if (is(subject, "off_field") && subject.stay && subject.clock) {
    const due = waitEnds(context.state.pauses, subject.clock);
    if (due === null || due > context.at) become(context, subject, "at_ccp", subject.clock, subject.stay);
  }
  if (is(subject, ...AWAY)) become(context, subject, "in_play");
}
