import type { Action } from "../battle/actions";
import { actionIn, type SignedRecord } from "./records";

export interface Rejection {
  message: string;
  code?: string;
  /** The server's epoch and revision at the time. A restore or a new setup may cure the cause, and earns another try. */
  under: string;
  setAside?: boolean;
}

/** A record that this phone holds, and what it knows of that record's fate. */
export interface Entry extends SignedRecord {
  source: "own" | "carried" | "server";
  /** The server held it in this epoch. After a restore that proves nothing. */
  epoch?: string;
  /** It is the very copy in the server's log. A receipt alone may be for the same action under another's name. */
  listed?: boolean;
  rejection?: Rejection;
}

export interface Held {
  position: number;
  entry: Entry;
  action: Action;
}

export const isWithheld = (action: Action) => action.withheld === true;

/** A phone cannot check another's signature, so a copy that was merely carried yields to every other. */
function trust({ entry, action }: Held): number {
  if (entry.rejection) return 0;
  if (entry.epoch !== undefined) return isWithheld(action) ? 3 : entry.listed ? 6 : 5;
  if (entry.source === "own") return 4;
  return isWithheld(action) ? 1 : 2;
}

/**
 * Every record on the phone, in the order it came. Several may claim one id (the real one, its withheld form,
 * a damaged copy). All are kept, and the most trusted one stands.
 */
export class Log {
  readonly held: Held[] = [];
  /** For each id whose first copy has given way, the position of the one that stands. */
  readonly #reversed = new Map<string, number>();
  readonly #copies = new Map<string, Held[]>();
  readonly #standing = new Map<string, Action>();
  #actions: readonly Action[] | null = null;

  get actions(): readonly Action[] {
    this.#actions ??= [...this.#standing.values()];
    return this.#actions;
  }

  /** Changes whenever one copy of an action gives way to another. */
  get reversals(): string {
    return [...this.#reversed.values()].sort().join();
  }

  copiesOf(action: Action): readonly Held[] {
    return this.#copies.get(action.id.toLowerCase()) ?? [];
  }

  find(record: SignedRecord, action: Action): Held | undefined {
    return this.copiesOf(action).find(({ entry }) => entry.body === record.body && entry.mac === record.mac);
  }

  stands({ action }: Held): boolean {
    return this.#standing.get(action.id.toLowerCase()) === action;
  }

  put(position: number, entry: Entry): void {
    let held = this.held[position];
    if (held) held.entry = entry;
    const action = held?.action ?? (actionIn(entry.body) as Action);
    const id = action.id.toLowerCase();
    if (!held) {
      held = { position, entry, action };
      this.held[position] = held;
      this.#copies.set(id, [...this.copiesOf(action), held]);
    }
    const copies = this.copiesOf(action);
    const best = copies.reduce((one, other) => (trust(other) > trust(one) ? other : one));
    if (best === copies[0]) this.#reversed.delete(id);
    else this.#reversed.set(id, best.position);
    this.#stand(id, trust(best) > 0 ? best.action : undefined);
  }

  /** What the server has not confirmed in this epoch. Withheld forms are not records of anyone's, and never go up. */
  unsent(epoch: string | null): Held[] {
    return this.held.filter(
      (held) =>
        held.entry.epoch !== epoch && !held.entry.rejection && !isWithheld(held.action) && !this.#spare(held, epoch),
    );
  }

  rejected(epoch: string | null): Held[] {
    return this.held.filter(
      (held) => held.entry.rejection && !held.entry.rejection.setAside && !this.#spare(held, epoch),
    );
  }

  /** Rejected, dealt with, and not since recorded under another name. */
  setAside(): Held[] {
    return this.held.filter(
      ({ entry, action }) =>
        entry.rejection?.setAside && !isWithheld(action) && !this.#standing.has(action.id.toLowerCase()),
    );
  }

  /** Somebody else's record, of which the server has another copy. */
  #spare({ entry, action }: Held, epoch: string | null): boolean {
    const confirmed = (copy: Held) => copy.entry.epoch === epoch && !copy.entry.rejection && !isWithheld(copy.action);
    return entry.source !== "own" && this.copiesOf(action).some(confirmed);
  }

  #stand(id: string, action: Action | undefined): void {
    const before = this.#standing.get(id);
    if (before === action) return;
    if (action) this.#standing.set(id, action);
    else this.#standing.delete(id);
    this.#actions = null;
  }
}

export interface Gap {
  device: string;
  missing: number;
}

/** Each device numbers its records 1, 2, 3…, so a hole shows that some have yet to reach this phone. */
export function gapsIn(log: Log): Gap[] {
  const counts = new Map<string, Set<number>>();
  const highest = new Map<string, number>();
  for (const { action, entry } of log.held) {
    const { device, count } = action;
    if (typeof device !== "string" || typeof count !== "number" || (entry.rejection && entry.source !== "own"))
      continue;
    counts.set(device, (counts.get(device) ?? new Set<number>()).add(count));
    highest.set(device, Math.max(count, highest.get(device) ?? 0));
  }
  return [...counts]
    .map(([device, seen]) => ({ device, missing: (highest.get(device) ?? 0) - seen.size }))
    .filter(({ missing }) => missing > 0);
}
