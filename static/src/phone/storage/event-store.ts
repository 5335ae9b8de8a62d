import type { Setup } from "../../battle";
import { JumpWatcher } from "../clock/jump-watcher";
import type { Platform } from "../platform";
import type { Database, EventMeta, Transaction } from "./database";
import { freeSpace, keysOf, openDatabase, PRACTICE, reserveSpace } from "./database";
import { type HeldRecord, Log } from "./log";
import type { LogEntry } from "./pages";

export class StorageFull extends Error {
  constructor() {
    super("This phone's storage is full, so that was not recorded. Delete some photos or apps, then try again.");
  }
}

/** After WebKit's network process crashes, only a new page can open the database (WebKit bug 309386). */
export const STORAGE_LOST = "The browser has lost its storage until the app restarts. Earlier records are safe.";

/** A set of edits to an `EventStore`. None is visible until all are stored. */
export class Change {
  readonly entries = new Map<number, LogEntry>();
  /** The positions of the records whose ids were made just now. */
  readonly fresh = new Set<number>();

  constructor(
    readonly meta: EventMeta,
    public setup: Setup,
    private length: number,
  ) {}

  add(entry: LogEntry, fresh = false): void {
    if (fresh) this.fresh.add(this.length);
    this.entries.set(this.length++, entry);
  }

  amend({ position, entry }: HeldRecord, changes: Partial<LogEntry>): void {
    this.entries.set(position, { ...entry, ...changes });
  }
}

const isNamed = (error: unknown, ...names: string[]) => names.includes((error as Error | null)?.name ?? "");

/**
 * All that the phone holds for one event: in IndexedDB, and mirrored in memory.
 * Each change first reads what other tabs have written, in the same transaction, so tabs never reuse a count.
 */
export class EventStore {
  readonly log = new Log();
  readonly time: JumpWatcher;
  meta!: EventMeta;
  setup!: Setup;
  /** True from when the reserved space is released until it can be reserved again. */
  lowOnStorage = false;
  /** True while the database cannot be opened again. */
  disconnected = false;
  onChange = (_byThisTab: boolean) => {};
  #queue: Promise<unknown> = Promise.resolve();

  private constructor(
    public database: Database,
    readonly event: string,
    readonly platform: Platform,
  ) {
    this.time = new JumpWatcher(platform, () => void this.change(() => {}).catch(() => {}));
  }

  static async open(database: Database, event: string, platform: Platform): Promise<EventStore> {
    const store = new EventStore(database, event, platform);
    await store.refresh();
    return store;
  }

  /** Reads what other tabs have written. */
  refresh(): Promise<void> {
    return this.#enqueue(() => this.#catchUp(this.#begin("readonly")));
  }

  /** `write` must be synchronous, and may run twice. */
  change<T>(write: (change: Change) => T): Promise<T> {
    return this.#enqueue(async () => {
      try {
        return await this.#commit(write);
      } catch (error) {
        if (!isNamed(error, "QuotaExceededError")) throw error;
        this.lowOnStorage = true;
        await freeSpace(this.database).catch(() => {});
        return await this.#commit(write).catch((again) => {
          throw isNamed(again, "QuotaExceededError") ? new StorageFull() : again;
        });
      }
    });
  }

  async keepReserve(): Promise<void> {
    this.lowOnStorage = await reserveSpace(this.database, this.platform).then(
      () => false,
      (error) => isNamed(error, "QuotaExceededError"),
    );
  }

  #enqueue<T>(task: () => Promise<T>): Promise<T> {
    const done = this.#queue.then(task).catch(async (error) => {
      // Safari drops the connection to its database when a page has been in the background.
      if (!isNamed(error, "InvalidStateError", "UnknownError")) throw error;
      const reopened = await openDatabase(this.platform).catch(() => null);
      if (this.disconnected !== !reopened) {
        this.disconnected = !reopened;
        this.onChange(false);
      }
      if (!reopened) throw new Error(STORAGE_LOST, { cause: error });
      this.database = reopened;
      return task();
    });
    this.#queue = done.catch(() => {});
    return done;
  }

  #begin<Mode extends IDBTransactionMode>(mode: Mode) {
    const transaction = this.database.transaction(["covers", "setups", "pages"], mode, { durability: "strict" });
    transaction.done.catch(() => {});
    return transaction;
  }

  async #catchUp(transaction: Transaction<"readonly" | "readwrite">): Promise<void> {
    const seen: EventMeta | undefined = this.meta;
    const store = transaction.objectStore("pages");
    const readSetup = () => transaction.objectStore("setups").get(this.event);
    // A start needs everything, so it asks for it all at once.
    const [meta, all] = await Promise.all([
      transaction.objectStore("covers").get(this.event),
      seen ? null : Promise.all([store.getAll(keysOf(this.event)), readSetup()]),
    ]);
    if (!meta || meta.version < (seen?.version ?? 0)) {
      throw new Error(
        this.event === PRACTICE
          ? "This practice was stopped in another tab. Reload the app."
          : "This phone's data has been cleared. Reload the app and join again.",
      );
    }
    if (meta.version === seen?.version) return;
    const newer = IDBKeyRange.bound([this.event, seen?.version ?? 0], [this.event, Infinity], true);
    const [pages, setup] =
      all ??
      (await Promise.all([
        store.index("version").getAll(newer),
        meta.setupVersion === seen?.setupVersion ? undefined : readSetup(),
      ]));
    for (const page of pages.sort((one, other) => one.number - other.number)) this.log.take(page);
    this.time.follow(meta);
    this.#adopt(meta, setup, false);
  }

  async #commit<T>(write: (change: Change) => T): Promise<T> {
    const transaction = this.#begin("readwrite");
    await this.#catchUp(transaction);
    const { clock, wallClock } = this.time.read();
    const meta = { ...this.meta, version: this.meta.version + 1, clock, wallClock };
    const change = new Change(meta, this.setup, this.log.length);
    const result = write(change);
    const setup = change.setup === this.setup ? undefined : change.setup;
    if (setup) meta.setupVersion = meta.version;
    const pages = this.log
      .pagesFor(change.entries, change.fresh)
      .map((page) => ({ ...page, event: this.event, version: meta.version }));
    try {
      await Promise.all([
        ...pages.map((page) => transaction.objectStore("pages").put(page)),
        setup && transaction.objectStore("setups").put(setup, this.event),
        transaction.objectStore("covers").put(meta, this.event),
      ]);
      await transaction.done;
    } catch (error) {
      throw transaction.error ?? error;
    }
    for (const [position, entry] of change.entries) this.log.put(position, entry);
    this.time.saved(clock, meta.clock);
    this.#adopt(meta, setup, true);
    return result;
  }

  #adopt(meta: EventMeta, setup: Setup | undefined, byThisTab: boolean): void {
    this.meta = meta;
    this.setup = setup ?? this.setup;
    this.onChange(byThisTab);
  }
}
