/** What a record says of whether a man is on the site. */

import { type Draft, declarationOf } from "./actions";
import { isIncident } from "./privacy";

/** An incident takes a man out of play, but its note may say that he cannot be found. */
export function isSignOut(action: Draft): boolean {
  return action.kind === "signed_out" && !isIncident(action);
}

/** The tags of everyone whom the action shows to be on the site, even if a rule refused it. */
export function shownPresent(action: Draft): string[] {
  return declarationOf(action.kind)?.shows === "nothing" || isSignOut(action) ? [] : namesIn(action);
}

export function namesIn(action: Draft): string[] {
  const fields = ["subject", ...(declarationOf(action.kind)?.bystanders ?? [])] as (keyof Draft)[];
  return fields.flatMap((field) => (action[field] as string | string[] | undefined) ?? []);
}
