/**
 * The phone's clock state. Records are stamped with the phone's wall clock plus an offset.
 * If two clocks disagree and nothing shows which is wrong, the offset stays and the user is asked to check a watch.
 */

import { MINUTE } from "../../lib/time";

/** Clocks this close count as agreeing, because waits are announced to the minute. */
const AGREEMENT = 30_000;

export interface Doubt {
  cause: "first_meeting" | "server" | "jump" | "absence" | "other_phone";
  /** The offset that the other clock would give. */
  rival: number;
  /** The total of the wall clock's jumps, the offset that cancels them, and `unchecked` before the first jump. */
  jump?: { gain: number; steady: number; records: number };
}

/** The offset was corrected. The latest `records` may be mistimed, except the last `since`, made afterwards. */
export interface Correction {
  by: number;
  records: number;
  since: number;
  /** How many of those, counting back, are wrong by `by`. The rest are left from an earlier correction. */
  movable?: number;
  /** True until the records that the correction left in the future have been retimed. */
  pending?: boolean;
}

export interface ClockState {
  offset: number;
  /** Whether the offset has been compared with another clock or a watch. */
  checked: boolean;
  doubt: Doubt | null;
  /** How far ahead the server's clock is, once the user has checked a watch and found it wrong. */
  serverError: number | null;
  /** How many records this phone has made since its time was last confirmed. */
  unchecked: number;
  correction: Correction | null;
}

export const UNCHECKED_CLOCK: ClockState = {
  offset: 0,
  checked: false,
  doubt: null,
  serverError: null,
  unchecked: 0,
  correction: null,
};

export const near = (one: number, other: number, slack = 0) => Math.abs(one - other) <= AGREEMENT + slack;

function correctionFor({ offset, doubt, unchecked, correction }: ClockState, right: number): Correction | null {
  if (near(right, offset)) return correction;
  // Two corrections with no record between them are merged.
  const earlier = correction?.since === 0 ? correction : null;
  const by = right - offset + (earlier?.by ?? 0);
  // If a jump caused the error, the records from before it have the right time.
  const sound = doubt?.jump && near(right, doubt.jump.steady) ? doubt.jump.records : 0;
  const movable = earlier?.movable ?? unchecked - sound;
  const records = Math.max(movable, correction?.records ?? 0);
  return near(by, 0) || (by > 0 && records === 0) ? null : { by, records, since: 0, movable, pending: true };
}

export function confirmed(clock: ClockState, offset: number): ClockState {
  return { ...clock, offset, checked: true, doubt: null, unchecked: 0, correction: correctionFor(clock, offset) };
}

/** `gained` is how far the wall clock ran ahead of the monotonic one. If the page was hidden, it may be sleep. */
export function afterJump(clock: ClockState, gained: number, stayedVisible: boolean): ClockState {
  if (near(gained, 0)) return clock;
  if (gained > 0 && !stayedVisible) return afterAbsence(clock, gained);
  const { offset, doubt, checked, unchecked } = clock;
  const earlier = doubt?.jump ?? { gain: 0, steady: offset, records: unchecked };
  const jump = { ...earlier, gain: earlier.gain + gained, steady: earlier.steady - gained };
  const { gain, steady } = jump;
  const disputed = doubt?.cause === "server" || doubt?.cause === "other_phone";
  // The clock is back where it was, or a wrong clock was corrected.
  if (near(gain, 0) || (near(steady, 0) && !disputed)) {
    const before: ClockState = { ...clock, offset: offset - gained, doubt: { cause: "jump", rival: steady, jump } };
    return { ...confirmed(before, steady), checked, unchecked: near(before.offset, steady) ? unchecked : 0 };
  }
  // A fast clock was corrected, and the phone also slept.
  if (!stayedVisible && steady < 0 && gain < 0)
    return { ...clock, offset: 0, doubt: { cause: "absence", rival: steady } };
  // Unreported sleep also looks like a forward jump, so only a backward jump is cancelled automatically.
  const [believed, rival] = gain < 0 ? [steady, steady + gain] : [steady + gain, steady];
  return { ...clock, offset: believed, doubt: { cause: "jump", rival, jump } };
}

/** The clock is set in another app, so what looks like sleep may include a correction of a wrong clock. */
function afterAbsence(clock: ClockState, gain: number): ClockState {
  const { offset, doubt } = clock;
  if (near(offset, 0, MINUTE)) return clock;
  if (near(gain, offset, offset / 20)) return { ...clock, offset: 0, doubt: { cause: "absence", rival: offset } };
  return doubt || gain < Math.abs(offset) ? clock : { ...clock, doubt: { cause: "absence", rival: 0 } };
}

export function afterRecording(clock: ClockState, records: number): ClockState {
  const before = clock.correction;
  const correction = before && { ...before, records: before.records + records, since: before.since + records };
  return { ...clock, unchecked: clock.unchecked + records, correction };
}

export function spanInWords(milliseconds: number): string {
  const minutes = Math.max(1, Math.round(Math.abs(milliseconds) / MINUTE));
  if (minutes < 120) return `${minutes} min`;
  return minutes < 48 * 60 ? `${Math.round(minutes / 60)} hours` : `${Math.round(minutes / 1440)} days`;
}

export function clockWarning({ doubt, offset, correction }: ClockState): { message: string } | null {
  if (doubt) {
    const gap = spanInWords(doubt.rival - offset);
    const what = {
      first_meeting: `This phone's own clock is ${gap} from the event's time.`,
      server: `This phone and the server are ${gap} apart.`,
      jump: `This phone's clock jumped by ${gap}.`,
      absence: `This phone's own clock was ${gap} out, and may have been changed.`,
      other_phone: `This phone and the one it scanned are ${gap} apart.`,
    }[doubt.cause];
    return { message: `${what} Check the time against a watch.` };
  }
  if (!correction?.records) return null;
  const wrong = `${spanInWords(correction.by)} ${correction.by > 0 ? "slow" : "fast"}`;
  return { message: `This phone was ${wrong} and is now right. Check the waits that it started.` };
}
