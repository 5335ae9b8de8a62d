import type { Action } from "../battle/actions";
import type { SignedRecord } from "./records";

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
  /** Whether it is the copy that the replay uses. */
  stands: boolean;
}

export const isWithheld = (action: Action) => action.withheld === true;

/** A phone cannot check another's signature, so a copy that was merely carried yields to every other. */
function trust({ entry, action }: Held): number {
  if (entry.rejection) return 0;
  if (entry.epoch !== undefined) return isWithheld(action) ? 3 : entry.listed ? 6 : 5;
  if (entry.source === "own") return 4;
  return isWithheld(action) ? 1 : 2;
}

const moreTrusted = (one: Held, other: Held) => (trust(other) > trust(one) ? other : one);

const isLoose = (entry: Entry, epoch: string | null) => entry.epoch !== epoch || entry.rejection !== undefined;

/**
 * Every record on the phone, in the order it came. Several may claim one id (the real one, its withheld form,
 * a damaged copy). All are kept, and the most trusted one stands.
 */
export class Log {
  readonly held: Held[] = [];
  readonly #firstCopies = new Map<string, Held>();
  /** Only for the few ids that have more than one copy. */
  readonly #contested = new Map<Held, Held[]>();
  #actions: readonly Action[] | null = null;
  /** What needs attention in one epoch. Keeping it up spares every scan and every poll a walk through the log. */
  #loose: { epoch: string | null; held: Set<Held> } | null = null;

  get actions(): readonly Action[] {
    this.#actions ??= this.held.filter(({ stands }) => stands).map(({ action }) => action);
    return this.#actions;
  }

  /** Changes whenever one copy of an action gives way to another. */
  get reversals(): string {
    const winners = [...this.#contested.values()].flatMap((copies) => copies.slice(1).filter(({ stands }) => stands));
    return winners
      .map(({ position }) => position)
      .sort()
      .join();
  }

  copiesOf(action: Action): readonly Held[] {
    const first = this.#firstCopies.get(action.id.toLowerCase());
    return first ? (this.#contested.get(first) ?? [first]) : [];
  }

  find(record: SignedRecord, action: Action): Held | undefined {
    return this.copiesOf(action).find(({ entry }) => entry.body === record.body && entry.mac === record.mac);
  }

  put(position: number, entry: Entry): void {
    const known = this.held[position];
    const held = known ?? { position, entry, action: JSON.parse(entry.body) as Action, stands: false };
    held.entry = entry;
    this.held[position] = held;
    const copies = known ? this.copiesOf(held.action) : this.#enter(held);
    const best = copies?.reduce(moreTrusted);
    if (!copies) this.#settle(held, true);
    else for (const copy of copies) this.#settle(copy, copy === best);
    if (this.#loose && isLoose(entry, this.#loose.epoch)) this.#loose.held.add(held);
    else this.#loose?.held.delete(held);
  }

  /** Every record that the server has rejected, or has not confirmed in this epoch. */
  unconfirmed(epoch: string | null): Held[] {
    if (this.#loose?.epoch !== epoch) {
      this.#loose = { epoch, held: new Set(this.held.filter(({ entry }) => isLoose(entry, epoch))) };
    }
    return [...this.#loose.held];
  }

  /** Withheld forms are not records of anyone's, and never go up. */
  unsent(epoch: string | null): Held[] {
    return this.unconfirmed(epoch).filter(
      (held) => !held.entry.rejection && !isWithheld(held.action) && !this.#spare(held, epoch),
    );
  }

  rejected(epoch: string | null): Held[] {
    return this.unconfirmed(epoch).filter(
      (held) => held.entry.rejection && !held.entry.rejection.setAside && !this.#spare(held, epoch),
    );
  }

  /** Rejected, dealt with, and not since recorded under another name. */
  setAside(): Held[] {
    return this.held.filter(
      ({ entry, action }) =>
        entry.rejection?.setAside && !isWithheld(action) && !this.copiesOf(action).some(({ stands }) => stands),
    );
  }

  /** Somebody else's record, of which the server has another copy. */
  #spare({ entry, action }: Held, epoch: string | null): boolean {
    const confirmed = (copy: Held) => !isLoose(copy.entry, epoch) && !isWithheld(copy.action);
    return entry.source !== "own" && this.copiesOf(action).some(confirmed);
  }

  #settle(copy: Held, best: boolean): void {
    const stands = best && !copy.entry.rejection;
    if (stands !== copy.stands) this.#actions = null;
    copy.stands = stands;
  }

  /** Gives all the copies of its action, or nothing if it is the only one: a cold start enters thousands. */
  #enter(held: Held): Held[] | undefined {
    const id = held.action.id.toLowerCase();
    const first = this.#firstCopies.get(id);
    if (!first) return void this.#firstCopies.set(id, held);
    const copies = [...this.copiesOf(held.action), held];
    this.#contested.set(first, copies);
    return copies;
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
