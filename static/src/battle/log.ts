/** The log as it counts: without what was undone, and with the corrections that hold for all time. */

import { type Action, isWellFormed } from "./actions";
import { ORGANISER, type Post, postOf, refusal } from "./rights";
import type { Kinds } from "./setup";
import { finerDigits, parseTime } from "./times";

/** An action with its id and time ready to compare. */
export interface Entry {
  id: string;
  at: number;
  action: Action;
}

/** A referee's "stand" or "dismiss", by `decisionKey`. */
export type Decisions = ReadonlyMap<string, string>;

export interface Log {
  /** The scenario's and the event's, in no order. */
  entries: Entry[];
  /** Those that make two tags one man, in order. */
  links: Entry[];
  decisions: Decisions;
}

// A phone reads the same actions many times a minute.
const known = new WeakMap<Action, Entry | null>();

export function inOrder(a: Entry, b: Entry): number {
  return a.at - b.at || compare(finerDigits(a.action.at), finerDigits(b.action.at)) || compare(a.id, b.id);
}

function compare(a: string, b: string): number {
  return a < b ? -1 : Number(a > b);
}

export function decisionKey(action: string, notice: unknown = null): string {
  return `${action.toLowerCase()} ${notice ?? ""}`;
}

/** What has not been undone, in no order. An undo counts only from a post that could record its target. */
export function standingActions(kinds: Kinds, actions: readonly Action[]): Entry[] {
  const entries: Entry[] = [];
  const undoers = new Map<string, Post[]>();
  for (const action of actions) {
    const entry = entryOf(kinds, action);
    if (entry && action.kind !== "undone") entries.push(entry);
    else if (entry) {
      const [target, post] = [String(action.action).toLowerCase(), postBehind(action)];
      if (post) undoers.set(target, [...(undoers.get(target) ?? []), post]);
    }
  }
  if (undoers.size === 0) return entries;
  return entries.filter(({ id, action }) => !undoers.get(id)?.some((post) => refusal(kinds, post, action) === null));
}

export function readLog(kinds: Kinds, actions: readonly Action[], scenarioId: string): Log {
  const entries: Entry[] = [];
  const links: Entry[] = [];
  const settlements: Entry[] = [];
  for (const entry of standingActions(kinds, actions)) {
    const { kind, scenario } = entry.action;
    const scope = kinds[kind]?.scope;
    if (kind === "settled") settlements.push(entry);
    else if (scope === "event" || (scope && scenario === scenarioId)) entries.push(entry);
    if (kind === "linked" || kind === "tag_replaced") links.push(entry);
  }
  // The last word stands, but the organiser's outranks a referee's (I.5.2).
  const rank = ({ action }: Entry) => Number(postBehind(action)?.role === "organiser");
  const decisions = new Map<string, string>();
  for (const { action } of settlements.sort((a, b) => rank(a) - rank(b) || inOrder(a, b))) {
    decisions.set(decisionKey(String(action.action), action.notice), String(action.decision));
  }
  return { entries, links: links.sort(inOrder), decisions };
}

function entryOf(kinds: Kinds, action: Action): Entry | null {
  let entry = known.get(action);
  if (entry === undefined) {
    entry = isWellFormed(kinds, action) ? { id: action.id.toLowerCase(), at: parseTime(action.at), action } : null;
    known.set(action, entry);
  }
  return entry;
}

function postBehind(action: Action): Post | null {
  return action.device == null ? ORGANISER : postOf(action.device);
}
