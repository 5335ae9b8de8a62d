/** A subject: a man or a vehicle that actions can name. */

import type { Status } from "../../generated/replay";
import type { Clock } from "./clocks";
import type { Impression } from "./setup";

export const HELD: readonly Status[] = ["prisoner", "release_due"];
export const CASUALTY: readonly Status[] = ["down", "treating", "walking", "returning", "at_ccp"];
export const FIGHTING: readonly Status[] = ["in_play", "ready", "descending", "retreating"];
export const AWAY: readonly Status[] = ["off_field", "removed", "withdrawn"];

export interface Subject {
  /** The first tag that he had, which keys `State.subjects`. */
  id: string;
  /** The tag that he has now: what an action should name. */
  tag: string;
  number: string | null;
  /** From the roster or the gate, else the label that he was given, else null. */
  name: string | null;
  side: string | null;
  unit: string;
  /** Null for a vehicle, and for a tag that nobody has registered. */
  role: Impression | null;
  airborne: boolean;
  vehicle: VehicleFacts | null;
  /** Tags that have been replaced. A phone that has not heard may still use one, so they go on meaning him. */
  retired: readonly string[];
  /** False for an unknown tag that has only ever been named as a medic. */
  listed: boolean;
  presence: "expected" | "checked_in" | "signed_out";
  /** Since a sign-out or an incident, until he is checked in or plays again. */
  left_play: boolean;
  status: Status;
  /** When the status began, and the id and device of the action behind it. */
  since: number | null;
  cause: string | null;
  cause_device: string | null;
  /** The deadline, or null while its clock is frozen. For `ready` and `release_due`, when that began. */
  due_at: number | null;
  clock: Clock | null;
  stay: Stay | null;
  /** Why he is `walking` or `removed`, where that was recorded. */
  reason: string | null;
  /** The id of his medic, while he is `treating`. */
  medic: string | null;
  patients: readonly string[];
  fought: boolean;
}

export interface VehicleFacts {
  readonly category: string | null;
  readonly model: string | null;
  readonly capture_consent: boolean;
  readonly projectile_consent: boolean;
  /** `Subject.side` is the side that has it now. */
  readonly owner_side: string | null;
  /** The last referee's call on it. */
  readonly call: { outcome: string; at: number; action: string; device: string | null } | null;
}

/** A visit to a CCP, while he is `at_ccp` or `ready`. */
export interface Stay {
  readonly ccp: string;
  readonly arrived_at: number;
  /** The id of the arrival that began it. */
  readonly arrival: string;
  readonly as_prisoner: boolean;
  /** Which version of the settings gave the dead time, from 1. */
  readonly version: number;
  /** The time last spoken to him, and whether that was at a later scan than the one that counts. */
  readonly told: number | null;
  readonly told_at_rescan: boolean;
}

export const UNREGISTERED_VEHICLE: VehicleFacts = {
  category: null,
  model: null,
  capture_consent: false,
  projectile_consent: false,
  owner_side: null,
  call: null,
};

export function newSubject(tag: string, number: string | null): Subject {
  return {
    id: tag,
    tag,
    number,
    name: null,
    side: null,
    unit: "",
    role: null,
    airborne: false,
    vehicle: null,
    retired: [],
    listed: true,
    presence: "expected",
    left_play: false,
    status: "in_play",
    since: null,
    cause: null,
    cause_device: null,
    due_at: null,
    clock: null,
    stay: null,
    reason: null,
    medic: null,
    patients: [],
    fought: false,
  };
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
