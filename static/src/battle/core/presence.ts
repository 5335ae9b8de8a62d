/** What a record says of whether a man is on the site. */

import type { Draft } from "./actions";
import { isIncident } from "./privacy";

// These are often recorded for a man who is not there.
const PAPERWORK = ["side_changed", "linked", "ejection_lifted"];

/** An incident takes a man out of play, but its note may say that he cannot be found. */
export function isSignOut(action: Draft): boolean {
  return action.kind === "signed_out" && !isIncident(action);
}

/** The tags of everyone whom the action shows to be on the site, even if a rule refused it. */
export function shownPresent(action: Draft): string[] {
  return PAPERWORK.includes(action.kind) || isSignOut(action) ? [] : namesIn(action);
}

export function namesIn({ subject, medic, aboard, inside }: Draft): string[] {
  return [subject, medic, aboard, inside].flat().filter((name) => typeof name === "string");
}
