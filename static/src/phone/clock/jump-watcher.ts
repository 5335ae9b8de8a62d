import type { Platform } from "../platform";
import type { EventMeta } from "../storage/database";
import { afterJump, type ClockState, UNCHECKED_CLOCK } from "./offset";

/** Watches the wall clock for jumps, and holds the offset between one write to the database and the next. */
export class JumpWatcher {
  #stored = UNCHECKED_CLOCK;
  /** A jump that has been seen and not yet stored. */
  #unsaved: ClockState | null = null;
  #last: { wall: number; steady: number; visible: boolean } | null = null;

  constructor(
    private readonly platform: Platform,
    private readonly save: () => void,
  ) {}

  now(): number {
    const { clock, wallClock } = this.read();
    return wallClock + clock.offset;
  }

  /** Must also be called whenever the page is hidden or shown, or sleep would be taken for a jump. */
  read(): { clock: ClockState; wallClock: number } {
    const wall = Math.round(this.platform.wallClock());
    const steady = this.platform.steadyClock();
    const visible = this.platform.visible();
    const last = this.#last;
    this.#last = { wall, steady, visible };
    const clock = this.#unsaved ?? this.#stored;
    const gained = last ? Math.round(wall - last.wall - (steady - last.steady)) : 0;
    const after = afterJump(clock, gained, visible && last?.visible === true);
    if (after !== clock) {
      this.#unsaved = after;
      this.save();
    }
    return { clock: after, wallClock: wall };
  }

  /** Call after this tab has stored a clock state, which it derived from the reading `from`. */
  saved(from: ClockState, stored: ClockState): void {
    this.#stored = stored;
    if (this.#unsaved === from) this.#unsaved = null;
  }

  /** Adopts a stored clock state, and measures from when it was stored, so that two tabs do not both cancel a jump. */
  follow({ clock, wallClock }: EventMeta): void {
    const { offset, doubt } = this.#unsaved ?? this.#stored;
    const changedElsewhere = !this.#last || clock.offset !== offset || clock.doubt?.jump?.gain !== doubt?.jump?.gain;
    this.#stored = clock;
    if (!changedElsewhere) return;
    this.#unsaved = null;
    this.#last = { wall: wallClock, steady: this.platform.steadyClock(), visible: false };
  }
}
