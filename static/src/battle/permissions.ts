/** Who may record, undo or merge what. */

import { authorPost, type Draft, declarationOf, isIncident, isReferee, type Post } from "./core";

/** Why this post may not record this action, if it may not. */
export function refusal(post: Post, action: Draft): string | null {
  if (!declarationOf(action.kind)?.roles.includes(post.role))
    return `The role ${post.role} may not record ${action.kind}.`;
  if (action.override != null && !isReferee(post.role)) return "Only a referee or the organiser may override a rule.";
  if (post.role === "marshal" && (action.ccp ?? post.ccp) !== post.ccp) {
    return "A marshal records arrivals at his own CCP only.";
  }
  return null;
}

/** A post undoes only what it could have recorded. Below referee, it undoes no incident note but its own. */
export function mayUndo(device: string | null | undefined, target: Draft): boolean {
  const post = authorPost(device);
  if (!post) return false;
  const mayRead = isReferee(post.role) || !isIncident(target) || device === target.device;
  return mayRead && refusal(post, target) === null;
}

/** A link moves a tag's registrations to another man, so it takes a post that may record all their kinds. */
export function mayMerge(post: Post | null, kinds: Iterable<string>): boolean {
  return post !== null && [...kinds].every((kind) => declarationOf(kind)?.roles.includes(post.role));
}
