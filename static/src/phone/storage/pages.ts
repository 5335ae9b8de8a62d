/** How the log is stored. A cold start opens only the pages that may need attention, so it is as quick at dusk. */
import type { Action } from "../../battle/core/actions";
import { outlineOf } from "../../battle/schedule";
import type { LogEntry } from "./log";

/** Entries are stored many to a row: reading 20,000 rows one by one would take seconds. */
export const PAGE_SIZE = 100;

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
