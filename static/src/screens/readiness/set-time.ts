/** Setting the phone's time from a watch. */

import { clockTime, HOUR, MINUTE } from "../../lib/time";
import { offsetOfServer } from "../../phone/clock/comparison";
import type { ClockState } from "../../phone/clock/offset";

/** "2026-06-06", as a date field holds it. */
const dateIn = (at: number, timeZone: string) => new Date(at).toLocaleDateString("sv", { timeZone });

/** Today's date, or "" if the clocks that the phone knows of disagree about it. */
export function undisputedDate(clock: ClockState, now: number, timeZone: string): string {
  const offsets = [clock.offset, clock.doubt?.rival, offsetOfServer(clock)];
  const dates = offsets.map((offset) => dateIn(now - clock.offset + (offset ?? clock.offset), timeZone));
  return new Set(dates).size === 1 ? dateIn(now, timeZone) : "";
}

export function offsetForWatch(
  { offset }: ClockState,
  now: number,
  { date, time }: { date: string; time: string },
  timeZone: string,
): number {
  // Every zone is a whole number of quarter hours from UTC, and within 14 hours of it.
  const earliest = Date.parse(`${date}T${time}Z`) - 14 * HOUR;
  const [moment] = Array.from({ length: 28 * 4 + 1 }, (_, quarter) => earliest + quarter * 15 * MINUTE)
    .filter((at) => dateIn(at, timeZone) === date && clockTime(at, timeZone) === time)
    .sort((one, other) => Math.abs(one - now) - Math.abs(other - now));
  if (moment === undefined) throw new Error(`There is no ${time} on that date at the event.`);
  // A watch gives only the minute, so its middle is the best guess.
  return offset + moment + MINUTE / 2 - now;
}
