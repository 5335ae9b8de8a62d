/** How the log is stored. A cold start opens only the pages that may need attention, so it is as quick at dusk. */
import type { Action } from "../../battle/core/actions";
import { outlineOf } from "../../battle/schedule";
import type { SignedRecord } from "../records";

/** Entries are stored many to a row: reading 20,000 rows one by one would take seconds. */
export const PAGE_SIZE = 100;

export interface Rejection {
  message: string;
  code?: string;
  /** The server's epoch and revision at the time. A restore or a new setup may cure the cause, and earns another try. */
  under: string;
  setAside?: boolean;
}

/** A record that this phone holds, and what it knows of that record's fate. */
export interface LogEntry extends SignedRecord {
  source: "own" | "carried" | "server";
  /** The server held it in this epoch. After a restore that proves nothing. */
  epoch?: string;
  /** It is the very copy in the server's log. A receipt alone may be for the same action under another's name. */
  listed?: boolean;
  rejection?: Rejection;
}

export interface Page {
  number: number;
  /** JSON, because a string costs next to nothing until it is parsed. */
  entries: string;
  seal: Seal | null;
}

/** Says that a page is full, and that each entry is confirmed in one epoch and is the only copy of its action. */
interface Seal {
  epoch: string;
  outline: Action[];
}

export interface ParsedEntry {
  entry: LogEntry;
  action: Action;
}

export const pageAt = (position: number) => Math.floor(position / PAGE_SIZE);

export function packPage(number: number, lines: ParsedEntry[], isOnlyCopy: (action: Action) => boolean): Page {
  const epoch = lines[PAGE_SIZE - 1]?.entry.epoch;
  const settled = ({ entry, action }: ParsedEntry) => entry.epoch === epoch && !entry.rejection && isOnlyCopy(action);
  const seal = epoch && lines.every(settled) ? { epoch, outline: outlineOf(lines.map(({ action }) => action)) } : null;
  return { number, entries: JSON.stringify(lines.map(({ entry }) => entry)), seal };
}
