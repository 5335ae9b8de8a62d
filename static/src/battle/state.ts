/** Where a scenario stands at one moment. Times are milliseconds since 1970. */

import type { Impression, Numbers } from "./setup";

export type Status =
  | "in_play"
  | "down"
  | "treating"
  | "walking"
  | "at_ccp"
  | "ready"
  | "prisoner"
  | "release_due"
  | "returning"
  | "descending"
  | "off_field"
  | "removed"
  | "retreating"
  | "knocked_out"
  | "to_ccp"
  | "wreck"
  | "withdrawn";

/** A length of time being served. Its deadline is worked out from the pauses, so nothing ticks. */
export interface Clock {
  since: number;
  length: number;
  /** How many pauses were over when it began. */
  pauses_before: number;
  /** For a wait at the CCP: the gap between waves, or 0, and the moment that they count from. */
  wave: number;
  wave_origin: number;
}

export interface Pause {
  since: number;
  until: number | null;
  policy: string;
}

/** A man or a vehicle. */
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
  /** False for an unknown tag that has only ever been named as a medic. */
  listed: boolean;
  presence: "expected" | "checked_in" | "signed_out";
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
  /** The lane that he is clearing. */
  lane: string | null;
  fought: boolean;
  dropped: boolean;
  /** How often the CCP has taken his word that he was a prisoner. */
  claims: number;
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

/** Something for a referee to settle: an action that a rule forbade, or a notice of records that sit badly together. */
export interface Conflict {
  action: string;
  code: string;
  rule: string;
  message: string;
  /** What to do instead. */
  next: string;
  /** Whether a referee can let it stand. Never true of an owner's consent. */
  can_stand: boolean;
  at: number;
  device: string | null;
  subject: string | null;
  /** The record that it ran into, and who made that. */
  against: string | null;
  against_device: string | null;
  /** The CCP whose marshal should see it too. */
  ccp: string | null;
}

export interface Version {
  /** The amendment's id, or "start". */
  id: string;
  at: number | null;
  /** Every change since the start. */
  changes: Numbers;
}

export interface RecordedRuling {
  action: string;
  at: number;
  ruling: string;
  outcome: string;
  call: string;
  /** The reason, where a referee put his own outcome in place of the verdict's. */
  override: string | null;
}

export interface Minefield {
  /** The id of the action that laid it, as for lanes, guns and structures. */
  id: string;
  name: string;
  side: string;
  layer: string;
  taped: boolean;
  width_yd: number;
  depth_yd: number;
  tape_yd: number;
  mines: number;
  mines_recovered: number;
  tape_recovered: boolean;
  /** False if it was laid against the rules. It then stops nobody, but must still be picked up. */
  allowed: boolean;
}

export interface Clearer {
  subject: string;
  method: "detector" | "probing";
  /** From when he joined, for the length of one square. */
  clock: Clock;
  squares: number;
  /** When he finishes the next. */
  due_at: number | null;
}

export interface Lane {
  id: string;
  field: string;
  width_yd: number;
  square_yd: number;
  /** A number for each yard of depth from the near edge, with a bit for each cleared yard from the left. */
  cleared: number[];
  clearers: Clearer[];
  /** Small-arms rounds towards the next patch. */
  rounds: number;
  open: boolean;
  /** When it opened, or will at this rate. Null if nobody is on it, in a pause, and among real mines. */
  opens_at: number | null;
}

export interface Gun {
  id: string;
  name: string;
  side: string;
  supply: "propane" | "rounds" | "unlimited";
  /** Boxes or rounds, with canister counted apart. */
  stock: number;
  left: number;
  canister: number;
  canister_left: number;
  status: "ready" | "firing" | "reloading" | "dry";
  due_at: number | null;
  /** Milliseconds of fire left in this box, as of the last stop. */
  burst_left: number;
}

export interface Structure {
  id: string;
  name: string;
  structure: string;
  destroyed_at: number;
  repaired_at: number | null;
}

/** Who a tag or a number stands for. */
export interface Directory {
  ids: ReadonlyMap<string, string>;
  numbers: ReadonlyMap<string, string>;
}

export interface State {
  scenario: string;
  at: number;
  /** As planned, until a start is recorded. */
  starts_at: number;
  started: boolean;
  ended_at: number | null;
  paused: boolean;
  pauses: Pause[];
  /** The rulebook's numbers with every amendment so far, and the id of the last, which new actions carry. */
  numbers: Numbers;
  version: string;
  versions: Version[];
  directory: Directory;
  subjects: Map<string, Subject>;
  conflicts: Conflict[];
  notices: Conflict[];
  rulings: RecordedRuling[];
  minefields: Minefield[];
  lanes: Lane[];
  /** The marks of the bangalore torpedoes that have been fired. */
  torpedoes: string[];
  guns: Gun[];
  structures: Structure[];
  /** Where each CCP is now. */
  ccps: { id: string; location: string; moved_at: number | null }[];
  announcements: number[];
  approved_by: string | null;
}
