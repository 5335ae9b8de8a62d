/** A subject: a man or a vehicle that actions can name. */

import type { Status, Subject } from "../../generated/state";
import { NEW_SUBJECT } from "../../generated/state";

export function newSubject(tag: string, number: string | null): Subject {
  return { id: tag, tag, number, ...NEW_SUBJECT };
}

export function is(subject: Subject, ...statuses: readonly Status[]): boolean {
  return statuses.includes(subject.status);
}

export function nameOf(subject: Subject): string {
  return [subject.number, subject.name].filter(Boolean).join(" ") || subject.tag;
}

export function areEnemies(side: string | null, other: string | null): boolean {
  return side !== null && other !== null && side !== other;
}
