/**
 * Which time the phone believes. It stamps records with its own clock plus an offset.
 * When two clocks disagree and nothing shows which is wrong, it keeps its time and asks for a look at a watch.
 */

const MINUTE = 60_000;
/** Clocks this close agree: a wait is spoken to the minute. */
const AGREEMENT = 30_000;
const JITTER = 1_500;
/** A computer with no clock battery boots into the past, and usually by more than this. */
const BOOTED_BEHIND = 120 * MINUTE;

export interface Doubt {
  cause: "first_meeting" | "server" | "jump" | "other_phone";
  /** The offset that the other clock would give. */
  rival: number;
}

export interface ClockState {
  offset: number;
  /** Whether any other clock or a watch has vouched for the offset. */
  checked: boolean;
  doubt: Doubt | null;
  /** How far ahead the server runs, once somebody has ruled that it is wrong. */
  serverError: number | null;
  /** How many records this phone has made since its time was last confirmed. */
  unchecked: number;
  /** The time was put right by this much, so the latest `records` may be out, but for those made `since`. */
  correction: { by: number; records: number; since: number } | null;
}

export const UNCHECKED_CLOCK: ClockState = {
  offset: 0,
  checked: false,
  doubt: null,
  serverError: null,
  unchecked: 0,
  correction: null,
};

const near = (one: number, other: number, slack = 0) => Math.abs(one - other) <= AGREEMENT + slack;

function confirmed(clock: ClockState, offset: number): ClockState {
  const moved = !near(offset, clock.offset) && clock.unchecked > 0;
  const records = Math.max(clock.unchecked, clock.correction?.records ?? 0);
  const correction = moved ? { by: offset - clock.offset, records, since: 0 } : clock.correction;
  return { ...clock, offset, checked: true, doubt: null, unchecked: 0, correction };
}

function firstMeeting(clock: ClockState, measured: number): ClockState {
  if (near(measured, clock.offset, MINUTE)) return confirmed(clock, measured);
  if (measured < clock.offset - BOOTED_BEHIND) {
    return { ...clock, checked: true, doubt: { cause: "server", rival: measured } };
  }
  return { ...confirmed(clock, measured), doubt: { cause: "first_meeting", rival: clock.offset } };
}

/** `measured` is the offset that would give the server's time, give or take `slack`. */
export function afterServerTime(clock: ClockState, measured: number, slack: number): ClockState {
  if (!clock.checked) return firstMeeting(clock, measured);
  const { offset, doubt, serverError } = clock;
  if (near(measured, offset, slack)) {
    // The offset came from this server, so its agreeing again proves nothing.
    if (doubt?.cause === "first_meeting") return clock;
    const drifted = Math.abs(measured - offset) > JITTER + slack;
    return { ...confirmed(clock, drifted ? measured : offset), serverError: null };
  }
  if (serverError !== null && near(measured - serverError, offset, slack)) return confirmed(clock, offset);
  const backedByOwnClock = near(measured, 0, slack);
  const explainsJump = doubt?.cause === "jump" && near(measured, doubt.rival, slack);
  if (backedByOwnClock || explainsJump) return { ...confirmed(clock, measured), serverError: null };
  return { ...clock, doubt: { cause: "server", rival: measured } };
}

/** `measured` is the offset that would give the time of a phone whose code was just scanned. */
export function afterPeerTime(clock: ClockState, measured: number): ClockState {
  if (!clock.checked) return firstMeeting(clock, measured);
  if (clock.doubt || near(measured, clock.offset, MINUTE)) return clock;
  return { ...clock, doubt: { cause: "other_phone", rival: measured } };
}

/** The wall clock gained `leap` on the steady one. Unless the page was `watched` throughout, a gain is only sleep. */
export function afterLeap(clock: ClockState, leap: number, watched: boolean): ClockState {
  if (near(leap, 0) || (leap > 0 && !watched)) return clock;
  const steady = clock.offset - leap;
  if (near(steady, 0) && !clock.doubt) return { ...clock, offset: steady }; // A wrong clock was put right.
  // Sleep that the page was not told of also looks like a gain, so only a loss is undone unasked.
  const [offset, rival] = leap < 0 ? [steady, clock.offset] : [clock.offset, steady];
  return { ...clock, offset, doubt: { cause: "jump", rival } };
}

/** Somebody has looked at a watch. */
export function afterRuling(clock: ClockState, offset: number): ClockState {
  const { doubt } = clock;
  const serverOffset = doubt?.cause === "server" ? doubt.rival : doubt?.cause === "first_meeting" ? clock.offset : null;
  if (serverOffset === null) return confirmed(clock, offset);
  return { ...confirmed(clock, offset), serverError: near(serverOffset, offset) ? null : serverOffset - offset };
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
      other_phone: `This phone and the one it scanned are ${gap} apart.`,
    }[doubt.cause];
    return { message: `${what} Check the time against a watch.` };
  }
  if (!correction) return null;
  const wrong = `${spanInWords(correction.by)} ${correction.by > 0 ? "slow" : "fast"}`;
  return { message: `This phone was ${wrong} and is now right. Check the waits that it started.` };
}
