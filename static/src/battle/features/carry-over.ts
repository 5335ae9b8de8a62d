/** Carrying running clocks into the next scenario. `carried-clocks.ts` works them out. */

import { type Context, catchUp, deadline, type Feature, is, type State, type Subject, subjectNamed } from "../core";

export const feature: Feature<"carry_over"> = { effects: { clocks_carried: clocksCarried, clocks_cleared() {} } };

export interface CarriedClock {
  /** A copy of him, as he stood in the earlier scenario. */
  subject: Subject;
  /** Null if he has no time left to serve. */
  due: number | null;
  /** The cause of his status there before this change. */
  replaces?: string | null;
}

export const isTimed = (subject: Subject) => is(subject, "at_ccp", "prisoner", "knocked_out", "wreck");

export function carriedClock(state: State, subject: Subject, at: number, replaces?: string | null): CarriedClock {
  catchUp(state, subject, at);
  const due = (isTimed(subject) && deadline(state, subject)) || at;
  return { subject: { ...subject }, due: due > at ? due : null, replaces };
}

/** Whether this scenario has no clock of his, and no later record. */
export const isFree = (man: Subject, earlier: Subject) => !isTimed(man) && (man.since ?? 0) <= (earlier.since ?? 0);

/** It goes round `become`, so that no life is lost and no loss is counted a second time. */
function clocksCarried(context: Context): void {
  for (const { subject: earlier, due, replaces } of (context.action as { clocks?: CarriedClock[] }).clocks ?? []) {
    const man = subjectNamed(context, earlier.id);
    const wasCarried = man.cause && man.cause === replaces && !is(man, "off_field");
    if (man.out || is(man, "removed", "withdrawn") || !(wasCarried || (due && isFree(man, earlier)))) continue;
    const { since, cause, cause_device, presence, status, stay } = earlier;
    man.name ||= earlier.name;
    man.vehicle ??= earlier.vehicle;
    Object.assign(
      man,
      { since, cause, cause_device, presence, left_play: false, reason: null, medic: null },
      due ? { status, clock: context.clock(due - context.at), stay } : { status: "in_play", clock: null, stay: null },
    );
  }
}
