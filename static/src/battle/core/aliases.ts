/** Tags and numbers are aliases. This finds the man or vehicle behind one. */

import { authorPost, mayMerge } from "../permissions";
import type { Action, Draft } from "./actions";
import type { Setup } from "./setup";
import type { Directory, State } from "./state";
import { newSubject, type Subject } from "./subjects";
import { numberKey } from "./tags";

export { nameOf } from "./subjects";

/** A link holds for all time, so that the two tags' records replay as one man's. */
export function buildDirectory(setup: Setup, registrations: readonly Action[]): Directory {
  const members = [...setup.people, ...setup.vehicles];
  const numbers = new Map([...setup.spares, ...members].map(({ tag, number }) => [tag, number]));
  const ids = new Map<string, string>();
  for (const [tag, number] of numbers) ids.set(`#${numberKey(number)}`, tag);
  const directory = { ids, numbers, onRoster: new Set(members.map(({ tag }) => tag)), links: [] as Action[] };
  const earlier = new Map<string, Action[]>();
  const note = (id: string, actions: Action[]) => earlier.set(id, [...(earlier.get(id) ?? []), ...actions]);
  for (const action of registrations) {
    if (action.kind !== "linked" && action.kind !== "tag_replaced") {
      note(idOf(directory, action.subject ?? ""), [action]);
      continue;
    }
    const [alias, owner] = linkEnds(directory, action);
    const moved = earlier.get(alias) ?? [];
    if (alias === owner || directory.onRoster.has(alias)) continue;
    if (!mayMerge(setup.kinds, authorPost(action.device), moved)) continue;
    ids.set(alias, owner);
    directory.links.push(action);
    note(owner, moved);
  }
  return directory;
}

/** Who the tag that is to become an alias stands for now, and who its owner is. */
export function linkEnds(directory: Directory, link: Draft): [alias: string, owner: string] {
  const [alias, owner] = link.kind === "linked" ? [link.subject, link.to] : [link.tag, link.subject];
  return [idOf(directory, String(alias)), idOf(directory, String(owner))];
}

export function idOf(directory: Directory, name: string): string {
  const typed = name.startsWith("#") ? `#${numberKey(name.slice(1))}` : name;
  let found = directory.ids.has(typed) ? typed : name;
  for (let next = directory.ids.get(found); next !== undefined; next = directory.ids.get(found)) found = next;
  return found;
}

export function numberOf(directory: Directory, name: string): string | null {
  return directory.numbers.get(name) || (name.startsWith("#") ? name.slice(1) : null);
}

export function rosterSubjects(setup: Setup): Map<string, Subject> {
  const subjects = new Map<string, Subject>();
  for (const { tag, number, name, side, unit, role, airborne } of setup.people) {
    subjects.set(tag, Object.assign(newSubject(tag, number), { name, side, unit, role, airborne }));
  }
  for (const {
    tag,
    number,
    name,
    side,
    unit,
    category,
    model,
    capture_consent,
    projectile_consent,
  } of setup.vehicles) {
    const vehicle = { category, model, capture_consent, projectile_consent, owner_side: side, call: null };
    subjects.set(tag, Object.assign(newSubject(tag, number), { name, side, unit, vehicle }));
  }
  return subjects;
}

/** The man or vehicle behind a tag or `#214`. Null if neither the roster nor the log has named him. */
export function find(state: State, name: string): Subject | null {
  return state.subjects.get(idOf(state.directory, name)) ?? null;
}

/** What an action should name for a typed number: its printed tag, else `#214`. */
export function subjectForNumber(state: State, number: string): string {
  const typed = `#${numberKey(number)}`;
  const tag = state.directory.ids.get(typed);
  return tag !== undefined && numberKey(state.directory.numbers.get(tag) ?? "") === numberKey(number) ? tag : typed;
}
