/** True time, and chance. Nothing in a simulation waits for the real clock. */

export const SECOND = 1_000;
export const MINUTE = 60 * SECOND;
export const HOUR = 60 * MINUTE;

export class Chance {
  #state: number;

  constructor(seed: number) {
    this.#state = Math.imul(seed + 1, 0x9e3779b1);
  }

  /** From 0 up to 1 (splitmix32). */
  next(): number {
    this.#state = (this.#state + 0x9e3779b9) | 0;
    let mixed = Math.imul(this.#state ^ (this.#state >>> 16), 0x21f0aaad);
    mixed = Math.imul(mixed ^ (mixed >>> 15), 0x735a2d97);
    return ((mixed ^ (mixed >>> 15)) >>> 0) / 2 ** 32;
  }

  happens(probability: number): boolean {
    return this.next() < probability;
  }

  between(least: number, most: number): number {
    return least + Math.floor(this.next() * (most - least + 1));
  }

  pick<T>(choices: readonly T[]): T {
    return choices[this.between(0, choices.length - 1)];
  }

  bytes(length: number): Uint8Array {
    return new Uint8Array(length).map(() => this.next() * 256);
  }
}

/** Resolves when fake-indexeddb, which works through `setImmediate`, has nothing left to do. */
export async function quiet(): Promise<void> {
  do await new Promise((resolve) => setImmediate(resolve));
  while (process.getActiveResourcesInfo().includes("Immediate"));
}

export class World {
  readonly chance: Chance;
  /** How often each kind of thing happened. */
  readonly tally: Record<string, number> = {};
  /** Saturday, 08:00 in Chicago. */
  now = Date.parse("2026-06-06T13:00:00Z");
  #timers: { at: number; task: () => void }[] = [];

  constructor(seed: number) {
    this.chance = new Chance(seed);
  }

  count(what: string, times = 1): void {
    this.tally[what] = (this.tally[what] ?? 0) + times;
  }

  after(milliseconds: number, task: () => void): () => void {
    const timer = { at: this.now + Math.round(milliseconds), task };
    this.#timers.splice(this.#timers.findLastIndex(({ at }) => at <= timer.at) + 1, 0, timer);
    return () => {
      this.#timers = this.#timers.filter((other) => other !== timer);
    };
  }

  async pass(milliseconds: number): Promise<void> {
    const until = this.now + Math.max(0, milliseconds);
    await quiet();
    while (this.#timers[0]?.at <= until) await this.#step();
    this.now = until;
  }

  /** Lets time pass until the work is done. */
  async finish<T>(work: Promise<T>): Promise<T> {
    let done = false;
    const stop = () => {
      done = true;
    };
    work.then(stop, stop);
    await quiet();
    while (!done) await this.#step();
    return work;
  }

  async #step(): Promise<void> {
    const timer = this.#timers.shift();
    if (!timer) throw new Error("Something is waiting for what will never happen.");
    this.now = timer.at;
    timer.task();
    await quiet();
  }
}
