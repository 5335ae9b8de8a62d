/** Who is who as a replay starts: the roster's subjects, and the aliases with every link made. */

import {
  type Action,
  type Aliases,
  authorPost,
  idOf,
  linkEnds,
  newSubject,
  numberKey,
  type Setup,
  type Subject,
} from "./core";
import { mayMerge } from "./permissions";

/** A link holds for all time, so that the two tags' records replay as one man's. */
export function buildAliases(setup: Setup, registrations: readonly Action[]): Aliases {
  const members = [...setup.people, ...setup.vehicles];
  const numbers = new Map([...setup.spares, ...members].map(({ tag, number }) => [tag, number]));
  const ids = new Map<string, string>();
  for (const [tag, number] of numbers) ids.set(`#${numberKey(number)}`, tag);
  const aliases = { ids, numbers, onRoster: new Set(members.map(({ tag }) => tag)), links: [] as Action[] };
  const earlier = new Map<string, Action[]>();
  const note = (id: string, actions: Action[]) => earlier.set(id, [...(earlier.get(id) ?? []), ...actions]);
  for (const action of registrations) {
    if (action.kind !== "linked" && action.kind !== "tag_replaced") {
      note(idOf(aliases, action.subject ?? ""), [action]);
      continue;
    }
    const [alias, owner] = linkEnds(aliases, action);
    const moved = earlier.get(alias) ?? [];
    if (alias === owner || aliases.onRoster.has(alias)) continue;
    if (!mayMerge(authorPost(action.device), moved)) continue;
    ids.set(alias, owner);
    aliases.links.push(action);
    note(owner, moved);
  }
  return aliases;
}

export function rosterSubjects(setup: Setup): Map<string, Subject> {
  const subjects = new Map<string, Subject>();
  for (const { tag, number, name, side, unit, role, airborne } of setup.people) {
    subjects.set(tag, Object.assign(newSubject(tag, number), { name, side, unit, role, airborne }));
  }
  for (const { tag, number, name, side, unit, ...facts } of setup.vehicles) {
    const { category, model, capture_consent, projectile_consent } = facts;
    const vehicle = { category, model, capture_consent, projectile_consent, owner_side: side, call: null };
    subjects.set(tag, Object.assign(newSubject(tag, number), { name, side, unit, vehicle }));
  }
  return subjects;
}
