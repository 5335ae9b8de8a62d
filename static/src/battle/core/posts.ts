/** A post is a role and perhaps a CCP. A device's id spells out its post, so any phone or server can read it. */

import type { Role } from "../../generated/actions";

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
