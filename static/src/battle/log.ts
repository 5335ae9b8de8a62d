/** The log as it counts: without what was undone, and with the corrections that hold for all time. */

import { finerDigits, parseTime } from "../fields/times";
import { type Action, isWellFormed } from "./core/actions";
import type { Kinds } from "./core/setup";
import { authorPost, mayMerge, mayUndo } from "./permissions";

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
  /** The event's own, which say who is who, in order. */
  registrations: Action[];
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
  const undoers = new Map<string, Action[]>();
  for (const action of actions) {
    const entry = entryOf(kinds, action);
    if (entry && action.kind !== "undone") entries.push(entry);
    else if (entry) {
      const target = String(action.action).toLowerCase();
      undoers.set(target, [...(undoers.get(target) ?? []), action]);
    }
  }
  if (undoers.size === 0) return entries;
  const counts = ({ device }: Action, target: Entry) =>
    mayUndo(kinds, device, target.action) && mayUnlink(kinds, device, target, entries);
  return entries.filter((entry) => !undoers.get(entry.id)?.some((undo) => counts(undo, entry)));
}

/** Undoing a link moves the tag's registrations back. */
function mayUnlink(kinds: Kinds, device: string | undefined, link: Entry, entries: Entry[]): boolean {
  if (link.action.kind !== "linked" || device === link.action.device) return true;
  const moved = entries.filter(
    ({ action, at }) => action.subject === link.action.subject && !action.scenario && at < link.at,
  );
  return mayMerge(
    kinds,
    authorPost(device),
    moved.map(({ action }) => action),
  );
}

export function readLog(kinds: Kinds, actions: readonly Action[], scenarioId: string): Log {
  const entries: Entry[] = [];
  const settlements: Entry[] = [];
  for (const entry of standingActions(kinds, actions)) {
    const { kind, scenario } = entry.action;
    const scope = kinds[kind]?.scope;
    if (kind === "settled") settlements.push(entry);
    else if (scope === "event" || (scope && scenario === scenarioId)) entries.push(entry);
  }
  // The last word stands, but the organiser's outranks a referee's (I.5.2).
  const rank = ({ action }: Entry) => Number(authorPost(action.device)?.role === "organiser");
  const decisions = new Map<string, string>();
  for (const { action } of settlements.sort((a, b) => rank(a) - rank(b) || inOrder(a, b))) {
    decisions.set(decisionKey(String(action.action), action.notice), String(action.decision));
  }
  const registrations = entries.filter(({ action }) => !action.scenario && action.subject).sort(inOrder);
  return { entries, registrations: registrations.map(({ action }) => action), decisions };
}

function entryOf(kinds: Kinds, action: Action): Entry | null {
  let entry = known.get(action);
  if (entry === undefined) {
    entry = isWellFormed(kinds, action) ? { id: action.id.toLowerCase(), at: parseTime(action.at), action } : null;
    known.set(action, entry);
  }
  return entry;
}
