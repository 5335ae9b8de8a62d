/** Who may record what. A device's id spells out its post, so any phone or server can tell. */

import type { Draft } from "./core/actions";
import { isIncident } from "./core/privacy";
import type { Kinds, Role } from "./core/setup";

export interface Post {
  role: Role;
  ccp: string | null;
}

export const ORGANISER: Post = { role: "organiser", ccp: null };
const SEGMENT = /^(organiser|referee|marshal|medic|gate)\.([^./]*)\.[A-Za-z0-9]+$/;

/** Reads `role.ccp.random`, or a chain of them joined by `/`. Null for a malformed id or a forbidden hand-over. */
export function postOf(deviceId: string): Post | null {
  let post = ORGANISER;
  for (const segment of deviceId.split("/")) {
    const match = SEGMENT.exec(segment);
    if (!match) return null;
    const child = { role: match[1] as Role, ccp: match[2] || null };
    if (!mayHandOver(post, child)) return null;
    post = child;
  }
  return post;
}

export function authorPost(device: unknown): Post | null {
  return typeof device === "string" ? postOf(device) : ORGANISER;
}

export function mayHandOver(parent: Post, child: Post): boolean {
  if (parent.role === "organiser" || (parent.role === "referee" && child.role !== "organiser")) return true;
  return parent.role === child.role && parent.ccp === child.ccp;
}

export function isReferee(role: Role): boolean {
  return role === "organiser" || role === "referee";
}

/** Why this post may not record this action, if it may not. */
export function refusal(kinds: Kinds, post: Post, action: Draft): string | null {
  if (!kinds[action.kind]?.roles?.includes(post.role)) return `The role ${post.role} may not record ${action.kind}.`;
  if (action.override != null && !isReferee(post.role)) return "Only a referee or the organiser may override a rule.";
  if (post.role === "marshal" && (action.ccp ?? post.ccp) !== post.ccp) {
    return "A marshal records arrivals at his own CCP only.";
  }
  return null;
}

/** A post undoes only what it could have recorded. Below referee, it undoes no incident note but its own. */
export function mayUndo(kinds: Kinds, device: string | undefined, target: Draft): boolean {
  const post = authorPost(device);
  if (!post) return false;
  const mayRead = isReferee(post.role) || !isIncident(target) || device === target.device;
  return mayRead && refusal(kinds, post, target) === null;
}

/** A link moves a tag's registrations to another man, so it takes a post that could have recorded them all. */
export function mayMerge(kinds: Kinds, post: Post | null, registrations: readonly Draft[]): boolean {
  return post !== null && registrations.every(({ kind }) => kinds[kind]?.roles.includes(post.role));
}
