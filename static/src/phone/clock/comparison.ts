/** How the clock state changes when it is compared with the server, another phone or a watch. */

import { MINUTE } from "../../lib/time";
import { type ClockState, confirmed, near } from "./offset";

const JITTER = 1_500;
/** A computer with no clock battery boots into the past, and usually by more than this. */
const BOOTED_BEHIND = 120 * MINUTE;

function firstComparison(clock: ClockState, measured: number): ClockState {
  if (near(measured, clock.offset, MINUTE)) return confirmed(clock, measured);
  if (measured < clock.offset - BOOTED_BEHIND) {
    return { ...clock, checked: true, doubt: { cause: "server", rival: measured } };
  }
  return { ...confirmed(clock, measured), doubt: { cause: "first_meeting", rival: clock.offset } };
}

/** `measured` is the offset that would give the server's time, give or take `slack`. */
export function afterServerTime(clock: ClockState, measured: number, slack: number): ClockState {
  if (!clock.checked) return firstComparison(clock, measured);
  const { offset, doubt, serverError } = clock;
  if (near(measured, offset, slack)) {
    // The offset came from this server, so its agreeing again proves nothing.
    if (doubt?.cause === "first_meeting") return clock;
    const drifted = Math.abs(measured - offset) > JITTER + slack;
    return { ...confirmed(clock, drifted ? measured : offset), serverError: null };
  }
  if (serverError !== null && near(measured - serverError, offset, slack)) return confirmed(clock, offset);
  const backedByOwnClock = near(measured, 0, slack);
  const explainsJump = (doubt?.cause === "jump" || doubt?.cause === "absence") && near(measured, doubt.rival, slack);
  if (backedByOwnClock || explainsJump) return { ...confirmed(clock, measured), serverError: null };
  return { ...clock, doubt: { cause: "server", rival: measured } };
}

/** `measured` is the offset that would give the time of a phone whose code was just scanned. */
export function afterPeerTime(clock: ClockState, measured: number): ClockState {
  if (!clock.checked) return firstComparison(clock, measured);
  if (clock.doubt || near(measured, clock.offset, MINUTE)) return clock;
  return { ...clock, doubt: { cause: "other_phone", rival: measured } };
}

/** The offset that gives the server's time, where that has been disputed. */
export function offsetOfServer({ doubt, offset, serverError }: ClockState): number | null {
  if (doubt?.cause === "server") return doubt.rival;
  if (doubt?.cause === "first_meeting") return offset;
  return doubt || serverError === null ? null : offset + serverError;
}

/** The user has checked a watch, which shows that `offset` is right. */
export function afterWatchCheck(clock: ClockState, offset: number): ClockState {
  const serverOffset = offsetOfServer(clock);
  if (serverOffset === null) return confirmed(clock, offset);
  return { ...confirmed(clock, offset), serverError: near(serverOffset, offset) ? null : serverOffset - offset };
}
