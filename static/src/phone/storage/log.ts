import type { Action } from "../../battle/core/actions";
import { outlineOf } from "../../battle/schedule";
import type { SignedRecord } from "../records";
import { type LogEntry, PAGE_SIZE, type Page, type ParsedEntry, packPage, pageAt } from "./pages";

export interface HeldRecord extends ParsedEntry {
  position: number;
  /** Whether it is the copy that the replay uses. */
  stands: boolean;
}

export const isWithheld = (action: Action) => action.withheld === true;

/** A phone cannot check another's signature, so a copy that was merely carried yields to every other. */
function trust({ entry, action }: HeldRecord): number {
  if (entry.rejection) return 0;
  if (entry.epoch !== undefined) return isWithheld(action) ? 3 : entry.listed ? 6 : 5;
  if (entry.source === "own") return 4;
  return isWithheld(action) ? 1 : 2;
}

const moreTrusted = (one: HeldRecord, other: HeldRecord) => (trust(other) > trust(one) ? other : one);

const isLoose = (entry: LogEntry, epoch: string | null) => entry.epoch !== epoch || entry.rejection !== undefined;

const idOf = (action: Action) => action.id.toLowerCase();

const standing = (held: HeldRecord[]) => held.filter(({ stands }) => stands).map(({ action }) => action);

/**
 * Every record on the phone, in the order it came. Several may claim one id (the real one, its withheld form,
 * a damaged copy). All are kept, and the most trusted one stands. A sealed page is opened when it is first needed.
 */
export class Log {
  length = 0;
  readonly #pages: HeldRecord[][] = [];
  readonly #unopened = new Map<number, Page>();
  readonly #outlines = new Map<number, Action[]>();
  readonly #firstCopies = new Map<string, HeldRecord>();
  /** Only for the few ids that have more than one copy. */
  readonly #contested = new Map<HeldRecord, HeldRecord[]>();
  readonly #fallen = new Set<number>();
  #actions: readonly Action[] | null = null;
  /** What needs attention in one epoch. Keeping it up spares every scan and every poll a walk through the log. */
  #loose: { epoch: string | null; held: Set<HeldRecord> } | null = null;

  get held(): HeldRecord[] {
    this.#open(() => true);
    return this.#pages.flat();
  }

  get actions(): readonly Action[] {
    this.#actions ??= standing(this.held);
    return this.#actions;
  }

  /** The positions of the records that do not stand. While this stays the same, the actions only grow. */
  get fallen(): string {
    return [...this.#fallen].sort().join();
  }

  /** The few actions that show when each scenario ran. */
  get outline(): Action[] {
    return this.#pages.flatMap((held, number) => {
      const outline = this.#outlines.get(number) ?? outlineOf(standing(held));
      this.#outlines.set(number, outline);
      return outline;
    });
  }

  /** The actions that stand, from a position on. */
  slice(from: number): Action[] {
    if (from >= this.length) return [];
    const first = pageAt(from);
    this.#open(({ number }) => number >= first);
    const held = this.#pages.slice(first).flat();
    return standing(held.slice(from % PAGE_SIZE));
  }

  copiesOf(action: Action): readonly HeldRecord[] {
    this.#open(() => true);
    return this.#openCopiesOf(action);
  }

  find(record: SignedRecord, action: Action): HeldRecord | undefined {
    return this.copiesOf(action).find(({ entry }) => entry.body === record.body && entry.mac === record.mac);
  }

  /** Takes in a page from storage. Give pages in order. */
  take(page: Page): void {
    const { number, entries, seal } = page;
    this.#unopened.delete(number);
    if (!seal || this.#pages[number]?.length) {
      for (const [place, entry] of JSON.parse(entries).entries()) this.put(number * PAGE_SIZE + place, entry);
      return;
    }
    this.#pages[number] = [];
    this.#unopened.set(number, page);
    this.#outlines.set(number, seal.outline);
    this.length = Math.max(this.length, (number + 1) * PAGE_SIZE);
    this.#actions = null;
  }

  /** Opens a few pages before they are needed, and says whether any are left. */
  openAhead(pages: number): boolean {
    const next = [...this.#unopened.values()].slice(0, pages);
    this.#open((page) => next.includes(page));
    return this.#unopened.size > 0;
  }

  /** The pages to store before these entries are put. One that holds another copy of their actions loses its seal. */
  pagesFor(entries: ReadonlyMap<number, LogEntry>): Page[] {
    const drafts = new Map<number, ParsedEntry[]>();
    const draftOf = (position: number) => {
      const number = pageAt(position);
      this.#open((page) => page.number === number);
      const lines = drafts.get(number) ?? [...(this.#pages[number] ?? [])];
      drafts.set(number, lines);
      return lines;
    };
    const added = new Map<string, number>();
    for (const [position, entry] of entries) {
      const lines = draftOf(position);
      const action: Action = lines[position % PAGE_SIZE]?.action ?? JSON.parse(entry.body);
      lines[position % PAGE_SIZE] = { entry, action };
      if (position < this.length) continue;
      added.set(idOf(action), (added.get(idOf(action)) ?? 0) + 1);
      for (const copy of this.copiesOf(action)) draftOf(copy.position);
    }
    const isOnlyCopy = (action: Action) => this.#openCopiesOf(action).length + (added.get(idOf(action)) ?? 0) === 1;
    return [...drafts].map(([number, lines]) => packPage(number, lines, isOnlyCopy));
  }

  put(position: number, entry: LogEntry): void {
    const page = this.#pages[pageAt(position)] ?? [];
    const known = page[position % PAGE_SIZE];
    const held = known ?? { position, entry, action: JSON.parse(entry.body) as Action, stands: false };
    held.entry = entry;
    page[position % PAGE_SIZE] = held;
    this.#pages[pageAt(position)] = page;
    this.length = Math.max(this.length, position + 1);
    const copies = known ? this.#openCopiesOf(held.action) : this.#enter(held);
    const best = copies.reduce(moreTrusted);
    for (const copy of copies) this.#settle(copy, copy === best);
    if (this.#loose && isLoose(entry, this.#loose.epoch)) this.#loose.held.add(held);
    else this.#loose?.held.delete(held);
  }

  /** Every record that the server has rejected, or has not confirmed in this epoch. */
  unconfirmed(epoch: string | null): HeldRecord[] {
    this.#open(({ seal }) => seal?.epoch !== epoch);
    if (this.#loose?.epoch !== epoch) {
      this.#loose = { epoch, held: new Set(this.#pages.flat().filter(({ entry }) => isLoose(entry, epoch))) };
    }
    return [...this.#loose.held];
  }

  /** Withheld forms are not records of anyone's, and never go up. */
  unsent(epoch: string | null): HeldRecord[] {
    return this.unconfirmed(epoch).filter(
      (held) => !held.entry.rejection && !isWithheld(held.action) && !this.#spare(held, epoch),
    );
  }

  rejected(epoch: string | null): HeldRecord[] {
    return this.unconfirmed(epoch).filter(
      (held) => held.entry.rejection && !held.entry.rejection.setAside && !this.#spare(held, epoch),
    );
  }

  /** Rejected, dealt with, and not since recorded under another name. */
  setAside(): HeldRecord[] {
    return this.held.filter(
      ({ entry, action }) =>
        entry.rejection?.setAside && !isWithheld(action) && !this.copiesOf(action).some(({ stands }) => stands),
    );
  }

  /** Somebody else's record, of which the server has another copy. */
  #spare({ entry, action }: HeldRecord, epoch: string | null): boolean {
    const confirmed = (copy: HeldRecord) => !isLoose(copy.entry, epoch) && !isWithheld(copy.action);
    return entry.source !== "own" && this.#openCopiesOf(action).some(confirmed);
  }

  #open(wanted: (page: Page) => boolean): void {
    for (const page of this.#unopened.values()) if (wanted(page)) this.take({ ...page, seal: null });
  }

  /** All of them, for an action that is on an open page: its rivals' pages have no seal either. */
  #openCopiesOf(action: Action): readonly HeldRecord[] {
    const first = this.#firstCopies.get(idOf(action));
    return first ? (this.#contested.get(first) ?? [first]) : [];
  }

  #settle(copy: HeldRecord, best: boolean): void {
    const stands = best && !copy.entry.rejection;
    if (stands) this.#fallen.delete(copy.position);
    else this.#fallen.add(copy.position);
    if (stands === copy.stands) return;
    copy.stands = stands;
    this.#actions = null;
    this.#outlines.delete(pageAt(copy.position));
  }

  /** Gives all the copies of its action. */
  #enter(held: HeldRecord): HeldRecord[] {
    const copies = [...this.#openCopiesOf(held.action), held];
    const [first = held] = copies;
    if (first === held) this.#firstCopies.set(idOf(held.action), held);
    else this.#contested.set(first, copies);
    return copies;
  }
}
