/** Where a scenario stands at one moment. Times are milliseconds since 1970. */

import type { Conflict, Pause, ReplayVersion, Slices, Subject, Version } from "../../generated/state";
import type { Aliases } from "./aliases";
import type { Numbers } from "./setup";

export interface State extends Slices {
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
export function copyState({ numbers, aliases, subjects, versions, conflicts, notices, losses, ...rest }: State): State {
  const copies = new Map<string, Subject>();
  for (const subject of subjects.values()) copies.set(subject.id, { ...subject });
  const lists = { versions: [...versions], conflicts: [...conflicts], notices: [...notices], losses: [...losses] };
  return { ...structuredClone(rest), ...lists, numbers, aliases, subjects: copies };
}
