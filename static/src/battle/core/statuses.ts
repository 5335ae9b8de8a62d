/** How a status changes: by an action, by a deadline, or by going stale. */

import { MINUTE } from "../../fields/times";
import { leaveLane } from "../features/lanes";
import { decisionKey } from "../log";
import { idOf, numberOf } from "./aliases";
import { type Clock, holdEnds, waitEnds, workEnds } from "./clocks";
import type { Turn } from "./context";
import type { State } from "./state";
import { AWAY, FIGHTING, is, nameOf, newSubject, type Status, type Stay, type Subject } from "./subjects";

const STALE_AFTER = 60 * MINUTE;
const WHEN_TIME_IS_UP: Partial<Record<Status, Status>> = {
  at_ccp: "ready",
  prisoner: "release_due",
  treating: "in_play",
  descending: "in_play",
  removed: "in_play",
};
const ENDS: Partial<Record<Status, typeof holdEnds>> = {
  at_ccp: waitEnds,
  prisoner: holdEnds,
  knocked_out: holdEnds,
  wreck: holdEnds,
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
  subject.status = subject.left_play ? "off_field" : following;
  subject.since = due;
}

export function isStale(subject: Subject, at: number): boolean {
  return is(subject, "down", "walking", "returning", "release_due") && timeInStatus(subject, at) >= STALE_AFTER;
}

export function timeInStatus(subject: Subject, at: number): number {
  return at - (subject.since ?? at);
}

/** The subject that an action names, brought up to its time. */
export function meet({ state, at }: Turn, name: string, listed = true): Subject {
  const id = idOf(state.directory, name);
  let subject = state.subjects.get(id);
  if (!subject) {
    subject = newSubject(id, numberOf(state.directory, id));
    subject.listed = false;
    state.subjects.set(id, subject);
  }
  subject.listed ||= listed;
  catchUp(state, subject, at);
  if (isStale(subject, at)) {
    subject.clock = subject.reason = subject.cause = subject.cause_device = null;
    subject.status = "in_play";
    subject.since = at;
  }
  return subject;
}

/** The action gives him a new status. Any but `in_play` takes him from his patients and his lane. */
export function become(
  turn: Turn,
  subject: Subject,
  status: Status,
  clock: Clock | null = null,
  stay: Stay | null = null,
  reason: string | null = null,
): void {
  Object.assign(subject, { status, since: turn.at, clock, stay, reason, medic: null });
  subject.cause = turn.id;
  subject.cause_device = turn.device;
  subject.fought ||= !FIGHTING.includes(status) && !AWAY.includes(status);
  if (status === "in_play") return;
  if (subject.patients.length) abandonPatients(turn, subject);
  leaveLane(turn.state, subject, turn.at);
}

export function patientsOf({ state, at }: Turn, medic: Subject): Subject[] {
  const patients = medic.patients.flatMap((id) => state.subjects.get(id) ?? []);
  for (const patient of patients) catchUp(state, patient, at);
  return patients.filter((patient) => patient.medic === medic.id);
}

function abandonPatients(turn: Turn, medic: Subject): void {
  const patients = patientsOf(turn, medic);
  medic.patients = [];
  for (const patient of patients) {
    const [treatment, device] = [patient.cause ?? "", patient.cause_device];
    if (turn.decisions.get(decisionKey(treatment, "medic_lost")) === "stand") continue;
    // The phone that timed the treatment may have seen it through without hearing of this.
    if (device !== turn.device) {
      const notice = turn.flag("medic_lost", patient, { medic: nameOf(medic) });
      turn.notify({ ...notice, action: treatment, device, against: turn.id, against_device: turn.device, ccp: null });
    }
    become(turn, patient, "down");
  }
}
