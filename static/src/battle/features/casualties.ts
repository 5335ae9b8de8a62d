/** Men in the field: hits, prisoners and drops. */

import { MINUTE, SECOND } from "../../fields/times";
import type { Turn } from "../core/context";
import { become, timeInStatus } from "../core/statuses";
import { FIGHTING, HELD, is, type Subject } from "../core/subjects";
import type { Code } from "../objections";

export function hit(turn: Turn, man: Subject): void {
  const objection = outOfReach(man);
  if (!turn.stoppedBy(objection, man) && (objection || is(man, ...FIGHTING))) fall(turn, man);
}

/** No medic can treat a medic (IV.1.2), so he sets off at once. */
export function fall(turn: Turn, man: Subject): void {
  become(turn, man, man.role === "medic" ? "walking" : "down");
}

export function walked(turn: Turn, man: Subject): void {
  if (is(man, "down", "treating")) become(turn, man, "walking");
}

/** A casualty whom no medic may treat. */
export function sentToCcp(turn: Turn, man: Subject): void {
  if (turn.stoppedBy(outOfReach(man), man) || is(man, "walking", "returning")) return;
  become(turn, man, "walking", null, null, turn.text("reason"));
}

export function outOfReach(subject: Subject): Code | null {
  if (is(subject, "at_ccp")) return "hit_at_ccp";
  return is(subject, ...HELD) ? "hit_prisoner" : null;
}

export function captured(turn: Turn, man: Subject): void {
  if (is(man, ...HELD) || turn.stoppedBy(againstCapture(turn, man), man)) return;
  become(turn, man, "prisoner", turn.clock(turn.number("prisoner_minutes") * MINUTE));
}

function againstCapture(turn: Turn, man: Subject): Code | null {
  // Most revivals go unrecorded, so a man hit longer ago than a treatment takes may be alive again.
  const justHit = timeInStatus(man, turn.at) < turn.number("treatment_minutes") * MINUTE;
  if (is(man, "at_ccp", "treating") || (is(man, "down", "walking") && justHit)) return "capture_casualty";
  return man.side !== null && turn.optional("side") === man.side ? "capture_friend" : null;
}

export function released(turn: Turn, man: Subject): void {
  if (!is(man, "returning", "at_ccp", "ready")) become(turn, man, "returning");
}

export function dropped(turn: Turn, subject: Subject): void {
  const byParachute = turn.text("by") === "parachute";
  if (is(subject, "descending") || turn.stoppedBy(againstDrop(turn, subject, byParachute), subject)) return;
  subject.drops += Number(byParachute);
  const seconds = turn.number(byParachute ? "descent_seconds" : "glider_seconds");
  become(turn, subject, "descending", turn.clock(seconds * SECOND));
}

function againstDrop(turn: Turn, subject: Subject, byParachute: boolean): Code | null {
  if (!is(subject, ...FIGHTING)) return "drop_casualty";
  if (!byParachute) return null;
  if (subject.role !== null && !subject.airborne) return "drop_not_airborne";
  if (subject.drops >= turn.number("drops_per_scenario")) return "drop_again";
  return subject.fought ? "drop_after_combat" : null;
}
