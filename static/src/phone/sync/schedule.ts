import type { Platform } from "../platform";

const POLL = 5_000;
const SLOWEST_RETRY = 15_000;
/** Long enough to batch a group of scans, and to let the screen show the result first. */
const SOON = 400;

/** Runs a task one at a time: on a timer while the page is visible, and never while it is hidden. */
export class SyncSchedule {
  #running: Promise<void> | null = null;
  #next: Promise<void> | null = null;
  #cancel: (() => void) | null = null;
  #started = false;
  #wait = POLL;

  /** The task says whether it succeeded, and never throws. */
  constructor(
    private readonly platform: Platform,
    private readonly task: () => Promise<boolean>,
  ) {}

  start(): void {
    this.#started = true;
    this.soon();
  }

  stop(): void {
    this.#started = false;
    this.#cancel?.();
  }

  soon(): void {
    this.#runAfter(SOON);
  }

  /** Resolves after a run that began no earlier than this call. */
  now(): Promise<void> {
    if (!this.#running) {
      this.#running = this.#run();
      return this.#running;
    }
    this.#next ??= this.#running.then(() => {
      this.#next = null;
      return this.now();
    });
    return this.#next;
  }

  async #run(): Promise<void> {
    this.#cancel?.();
    this.#cancel = null;
    const succeeded = await this.task();
    this.#wait = succeeded ? POLL : Math.min(this.#wait * 1.5, SLOWEST_RETRY);
    this.#running = null;
    if (!this.#cancel) this.#runAfter(this.#wait);
  }

  #runAfter(milliseconds: number): void {
    this.#cancel?.();
    const wanted = this.#started && this.platform.visible();
    this.#cancel = wanted ? this.platform.after(milliseconds, () => void this.now()) : null;
  }
}
