/** The log as it counts: without what was undone, and with the corrections that hold for all time. */

import { finerDigits, parseTime } from "../fields/times";
import { type Action, authorPost, type Decisions, decisionKey, declarationOf, type TimedAction } from "./core";
import { mayMerge, mayUndo } from "./permissions";

export interface Log {
  /** The scenario's and the event's, in no order. */
  entries: TimedAction[];
  /** The event's own, which say who is who, in order. */
  registrations: Action[];
  decisions: Decisions;
}

// A phone reads the same actions many times a minute.
const known = new WeakMap<Action, TimedAction>();

export function inOrder(a: TimedAction, b: TimedAction): number {
  return a.at - b.at || compare(finerDigits(a.action.at), finerDigits(b.action.at)) || compare(a.id, b.id);
}

function compare(a: string, b: string): number {
  return a < b ? -1 : Number(a > b);
}

/** What has not been undone, in no order. An undo counts only from a post that could record its target. */
export function standingActions(actions: readonly Action[]): TimedAction[] {
  const entries: TimedAction[] = [];
  const undoers = new Map<string, Action[]>();
  for (const action of actions) {
    if (action.kind !== "undone") entries.push(timed(action));
    else {
      const target = action.action.toLowerCase();
      undoers.set(target, [...(undoers.get(target) ?? []), action]);
    }
  }
  if (undoers.size === 0) return entries;
  const counts = ({ device }: Action, target: TimedAction) =>
    mayUndo(device, target.action) && mayUnlink(device, target, entries);
  return entries.filter((entry) => !undoers.get(entry.id)?.some((undo) => counts(undo, entry)));
}

/** Undoing a link moves the tag's registrations back. */
function mayUnlink(device: Action["device"], link: TimedAction, entries: TimedAction[]): boolean {
  if (link.action.kind !== "linked" || device === link.action.device) return true;
  const moved = entries.filter(
    ({ action, at }) => action.subject === link.action.subject && !action.scenario && at < link.at,
  );
  return mayMerge(
    authorPost(device),
    moved.map(({ action }) => action.kind),
  );
}

export function readLog(actions: readonly Action[], scenarioId: string): Log {
  const entries: TimedAction[] = [];
  const settlements: TimedAction[] = [];
  for (const entry of standingActions(actions)) {
    const { kind, scenario } = entry.action;
    const declared = declarationOf(kind);
    if (kind === "settled") settlements.push(entry);
    else if (declared && (declared.wholeEvent || scenario === scenarioId)) entries.push(entry);
  }
  // The last word stands, but the organiser's outranks a referee's (I.5.2).
  const rank = ({ action }: TimedAction) => Number(authorPost(action.device)?.role === "organiser");
  const decisions = new Map<string, string>();
  for (const { action } of settlements.sort((a, b) => rank(a) - rank(b) || inOrder(a, b))) {
    decisions.set(decisionKey(String(action.action), action.notice), String(action.decision));
  }
  const registrations = entries.filter(({ action }) => !action.scenario && action.subject).sort(inOrder);
  return { entries, registrations: registrations.map(({ action }) => action), decisions };
}

function timed(action: Action): TimedAction {
  let entry = known.get(action);
  if (!entry) {
    entry = { id: action.id.toLowerCase(), at: parseTime(action.at), action };
    known.set(action, entry);
  }
  return entry;
}
