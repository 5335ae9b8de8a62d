/** The time that a marshal spoke, against the time that the merged log gives. */

import { MINUTE } from "../lib/time";
import { is, type Stay, type Subject, waitEnds } from "./core";

const CAUSES = {
  out: "Had no life left, and is out. Keep him out of play.",
  prisoner: "Was a prisoner, and owes no dead time. Release now?",
  earlier_arrival: "Had already been booked in, and the first arrival stands.",
  pause: "A pause in play has moved the clock.",
  carried: "A pause or another record in the last scenario moved the clock.",
  other_records: "The phone that gave the time had a wrong clock, other settings, or a record since undone.",
};

export interface ToldDifference {
  told: number;
  cause: keyof typeof CAUSES;
  message: string;
}

/** An `acknowledged` action with the new time as its `told` clears it. */
export function toldDifference(subject: Subject): ToldDifference | null {
  const { stay } = subject;
  if (stay?.told == null || is(subject, "off_field") || soundAlike(stay.told, subject.due_at)) return null;
  const cause = causeOf(subject, stay, stay.told);
  return { told: stay.told, cause, message: CAUSES[cause] };
}

/** Times are spoken to the minute, and one given as a whole minute may have been rounded either way. */
function soundAlike(told: number, due: number | null): boolean {
  if (due === null) return false;
  return told % MINUTE === 0 ? Math.abs(told - due) < MINUTE : Math.floor(told / MINUTE) === Math.floor(due / MINUTE);
}

function causeOf({ clock, due_at, out }: Subject, stay: Stay, told: number): ToldDifference["cause"] {
  if (out) return "out";
  if (stay.as_prisoner) return "prisoner";
  if (clock && due_at !== waitEnds([], clock)) return "pause";
  if (stay.told_at_rescan && due_at !== null && due_at < told) return "earlier_arrival";
  return clock && clock.since > stay.arrived_at ? "carried" : "other_records";
}
