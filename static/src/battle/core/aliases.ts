/** Tags and numbers are aliases. This finds the man or vehicle behind one. */

import type { Subject } from "../../generated/state";
import type { Action, Draft } from "./actions";
import { numberKey } from "./tags";

/** Who a tag or a number stands for. */
export interface Aliases {
  ids: ReadonlyMap<string, string>;
  numbers: ReadonlyMap<string, string>;
  onRoster: ReadonlySet<string>;
  /** The links that were made. They alone give the same aliases again. */
  links: readonly Action[];
}

type Known = { aliases: Aliases; subjects: ReadonlyMap<string, Subject> };

/** Who the tag that is to become an alias stands for now, and who its owner is. */
export function linkEnds(aliases: Aliases, link: Draft): [alias: string, owner: string] {
  const [alias, owner] = link.kind === "linked" ? [link.subject, link.to] : [link.tag, link.subject];
  return [idOf(aliases, String(alias)), idOf(aliases, String(owner))];
}

export function idOf(aliases: Aliases, name: string): string {
  const typed = name.startsWith("#") ? `#${numberKey(name.slice(1))}` : name;
  let found = aliases.ids.has(typed) ? typed : name;
  for (let next = aliases.ids.get(found); next !== undefined; next = aliases.ids.get(found)) found = next;
  return found;
}

export function numberOf(aliases: Aliases, name: string): string | null {
  return aliases.numbers.get(name) || (name.startsWith("#") ? name.slice(1) : null);
}

/** The man or vehicle behind a tag or `#214`. Null if neither the roster nor the log has named him. */
export function find(state: Known, name: string): Subject | null {
  return state.subjects.get(idOf(state.aliases, name)) ?? null;
}

/** What an action should name for a typed number: its printed tag, else `#214`. */
export function subjectForNumber(state: Known, number: string): string {
  const typed = `#${numberKey(number)}`;
  const tag = state.aliases.ids.get(typed);
  return tag !== undefined && numberKey(state.aliases.numbers.get(tag) ?? "") === numberKey(number) ? tag : typed;
}
