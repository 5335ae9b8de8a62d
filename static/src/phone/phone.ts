import type { Action, Draft } from "../battle/core/actions";
import type { Setup } from "../battle/core/setup";
import type { State } from "../battle/core/state";
import { clockWarning } from "./clock/offset";
import { write } from "./recording";
import { Battles } from "./state-cache";
import { type Identity, PRACTICE } from "./storage/database";
import type { Notebook } from "./storage/event-store";
import { Schedule } from "./sync/schedule";
import { Problem, type ProblemCode, revoked } from "./sync/server";
import { Courier } from "./sync/sync-cycle";

const TIME_TO_PAINT = 400;
const PAGES_A_TURN = 5;

export interface Status {
  /** Records that the server has yet to confirm: this phone's own, and those it carries for others. */
  unsent: number;
  rejected: number;
  /** When this phone last had all the server's news. */
  syncedAt: number | null;
  syncing: boolean;
  problem: { code: ProblemCode; message: string } | null;
  clockWarning: { message: string } | null;
}

/** The first screen has no room for it. If it cannot load, the record is kept and the server alone checks it. */
const loadValidation = () => import("../battle/validation").catch(() => null);

/** Everything that a screen needs. Nothing here waits for the network but `syncNow`. */
export class Phone {
  readonly #battles: Battles;
  readonly #courier: Courier;
  readonly #schedule: Schedule;
  readonly #listeners = new Set<() => void>();
  readonly #stops: (() => void)[] = [];
  #status: Status | null = null;
  #problem: Problem | null = null;
  #syncing = false;

  private constructor(
    readonly notebook: Notebook,
    battles: Battles,
  ) {
    this.#battles = battles;
    this.#courier = new Courier(notebook);
    this.#schedule = new Schedule(notebook.platform, () => this.#sync());
  }

  static async start(notebook: Notebook): Promise<Phone> {
    const phone = new Phone(notebook, await Battles.open(notebook));
    phone.#watch();
    return phone;
  }

  get identity(): Identity {
    return this.notebook.cover.identity;
  }

  get setup(): Setup {
    return this.notebook.setup;
  }

  /** Changes whenever the actions do. Unlike them, it costs a cold start nothing. */
  get logMark(): string {
    const { length, fallen } = this.notebook.log;
    return `${length} ${fallen}`;
  }

  /** The whole event's log, in the order it reached this phone. A new array after each change to it. */
  get actions(): readonly Action[] {
    return this.notebook.log.actions;
  }

  get practice(): boolean {
    return this.notebook.event === PRACTICE;
  }

  get status(): Status {
    const { log, cover, shortOfRoom } = this.notebook;
    const cramped = shortOfRoom
      ? new Problem("storage", "This phone is out of storage, and may not save a scan. Delete some photos or apps.")
      : null;
    this.#status ??= {
      unsent: this.practice ? 0 : log.unsent(cover.epoch).length,
      rejected: log.rejected(cover.epoch).length,
      syncedAt: cover.syncedAt,
      syncing: this.#syncing,
      problem: cover.revoked ? revoked() : (cramped ?? this.#problem),
      clockWarning: clockWarning(cover.clock),
    };
    return this.#status;
  }

  now(): number {
    return this.notebook.time.now();
  }

  /** Resolves once the actions are stored. If it fails, none of them was. */
  async record(drafts: readonly Draft[]): Promise<Action[]> {
    const validation = await loadValidation();
    const check = (action: Action) => validation?.checkAction(this.setup, action);
    const actions = await this.notebook.change((change) => write(change, drafts, this.notebook.platform, check));
    this.syncSoon();
    return actions;
  }

  battle(scenarioId: string): State {
    return this.#battles.stateNow(scenarioId);
  }

  subscribe(listener: () => void): () => void {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  }

  /** Never fails: the outcome is in `status`. */
  syncNow(): Promise<void> {
    this.#courier.exchange.line.tryKeyAgain();
    return this.#schedule.now();
  }

  syncSoon(): void {
    this.#schedule.soon();
  }

  /**
   * Call when the first screen has been drawn. Once it has had time to be painted, this syncs, and opens the rest of
   * the log in short turns so that the first scan need not wait for that.
   */
  settleIn(): void {
    const { log, platform } = this.notebook;
    const turn = () => log.openAhead(PAGES_A_TURN) && platform.after(0, turn);
    this.#stops.push(platform.after(TIME_TO_PAINT, turn), platform.after(TIME_TO_PAINT, loadValidation));
    this.syncSoon();
  }

  close(): void {
    this.#schedule.stop();
    this.#battles.close();
    for (const stop of this.#stops.splice(0)) stop();
    this.#listeners.clear();
  }

  #watch(): void {
    const { notebook } = this;
    const { platform } = notebook;
    const catchUp = () => platform.visible() && notebook.refresh().catch(() => {});
    const tabs = platform.otherTabs(catchUp);
    notebook.onChange = (byThisTab) => {
      if (byThisTab) tabs.tell();
      this.#followCorrection();
      this.#announce();
    };
    const stopWatching = platform.onVisibilityChange(() => {
      notebook.time.read();
      catchUp();
      this.#schedule.soon();
    });
    this.#stops.push(stopWatching, () => {
      notebook.onChange = () => {};
      tabs.close();
    });
    notebook.time.read();
    this.#followCorrection();
    if (!this.practice) this.#schedule.start();
  }

  /** If it fails, the next change tries again. */
  #followCorrection(): void {
    if (!this.notebook.cover.clock.correction?.pending) return;
    import("./clock/retiming").then(({ retimeFuture }) => retimeFuture(this.notebook)).catch(() => {});
  }

  async #sync(): Promise<boolean> {
    if (this.practice) return true;
    this.#syncing = true;
    this.#announce();
    await this.notebook.keepReserve();
    this.#problem = await this.#courier.trip();
    this.#syncing = false;
    this.#announce();
    return this.#problem === null;
  }

  #announce(): void {
    this.#status = null;
    for (const listener of [...this.#listeners]) listener();
  }
}
