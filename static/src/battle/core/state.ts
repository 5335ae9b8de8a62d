/** Where a scenario stands at one moment. Times are milliseconds since 1970. */

import type { ReplayVersion } from "../../generated/replay";
import type { Aliases } from "./aliases";
import type { Pause } from "./clocks";
import type { Numbers } from "./setup";
import type { Subject } from "./subjects";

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

/** Each feature adds its own slices to this interface. */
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
  replay_version: ReplayVersion;
  aliases: Aliases;
  subjects: Map<string, Subject>;
  conflicts: Conflict[];
  notices: Conflict[];
}

/** A copy that the replay can go on from. Whatever is shared with the original is never changed in place. */
export function copyState({ numbers, aliases, subjects, versions, conflicts, notices, ...rest }: State): State {
  const copies = new Map<string, Subject>();
  for (const subject of subjects.values()) copies.set(subject.id, { ...subject });
  const lists = { versions: [...versions], conflicts: [...conflicts], notices: [...notices] };
  return { ...structuredClone(rest), ...lists, numbers, aliases, subjects: copies };
}
