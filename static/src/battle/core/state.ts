/** Where a scenario stands at one moment. Times are milliseconds since 1970. */

import type { Gun, Lane, Minefield, Mission, Structure } from "../things";
import type { Action } from "./actions";
import type { Pause } from "./clocks";
import type { Numbers } from "./setup";
import type { Subject } from "./subjects";

export type { Clearer, Gun, Lane, Minefield, Mission, Structure } from "../things";
export type { Clock, Pause } from "./clocks";
export type { Status, Stay, Subject, VehicleFacts } from "./subjects";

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

/** Who a tag or a number stands for. */
export interface Directory {
  ids: ReadonlyMap<string, string>;
  numbers: ReadonlyMap<string, string>;
  onRoster: ReadonlySet<string>;
  /** The links that were made. They alone give the same directory again. */
  links: readonly Action[];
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
  missions: Mission[];
  structures: Structure[];
  /** Where each CCP is now. */
  ccps: { id: string; location: string; moved_at: number | null }[];
  announcements: number[];
  approved_by: string | null;
}

/** A copy that the replay can go on from. Whatever is shared with the original is never changed in place. */
export function copyState(state: State): State {
  const each = <T>(things: T[]) => things.map((thing) => ({ ...thing }));
  const subjects = new Map<string, Subject>();
  for (const subject of state.subjects.values()) subjects.set(subject.id, { ...subject });
  return {
    ...state,
    subjects,
    pauses: [...state.pauses],
    versions: [...state.versions],
    conflicts: [...state.conflicts],
    notices: [...state.notices],
    rulings: each(state.rulings),
    minefields: each(state.minefields),
    lanes: state.lanes.map((lane) => ({ ...lane, cleared: [...lane.cleared], clearers: each(lane.clearers) })),
    torpedoes: [...state.torpedoes],
    guns: each(state.guns),
    missions: each(state.missions),
    structures: each(state.structures),
    ccps: each(state.ccps),
    announcements: [...state.announcements],
  };
}
