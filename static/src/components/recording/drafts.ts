// Prepares drafts for recording, and previews their effect.

import {
  type Action,
  type Conflict,
  type Draft,
  find,
  KINDS,
  preview,
  type State,
  standingActions,
  stateAt,
} from "../../battle";
import { formatTime, parseTime } from "../../fields/times";
import type { Phone } from "../../phone/phone";

/** Adds the scenario, and the version of its settings that this phone holds. */
export function withScenario(battle: State, draft: Draft): Draft {
  const elsewhere = (draft.scenario ?? battle.scenario) !== battle.scenario;
  if (elsewhere || !battle.scenario || KINDS[draft.kind].wholeEvent) return draft;
  return { ...draft, scenario: battle.scenario, version: draft.version ?? battle.version };
}

/** An id that sorts after every real one, as a new record's would. */
const lastId = (place: number) => `ffffffff-ffff-7fff-8fff-${String(place).padStart(12, "0")}`;

interface DraftPreview {
  state: State;
  refusals: Conflict[];
  questions: Conflict[];
}

/** False for a backdated draft if nothing has happened since to its subject or to play, as with a group's scans. */
function changesThePast(battle: State, { kind, at, subject, medic }: Draft): boolean {
  if (KINDS[kind].retroactive) return true;
  const when = at ? parseTime(at) : battle.at;
  if (when >= battle.at) return false;
  const since = subject && !medic ? (find(battle, subject)?.since ?? 0) : battle.at;
  const pause = battle.pauses.at(-1);
  return Math.max(since, pause?.until ?? pause?.since ?? 0, battle.versions.at(-1)?.at ?? 0) > when;
}

/** What the drafts would do. A change to the past needs a full replay. */
export function previewDrafts(phone: Phone, battle: State, given: readonly Draft[]): DraftPreview {
  const now = formatTime(battle.at);
  const drafts = given.map((draft) => withScenario(battle, draft));
  if (!drafts.some((draft) => changesThePast(battle, draft))) return preview(phone.setup, battle, drafts);
  const { device } = phone.identity;
  const trial = drafts.map((draft, place) => ({ ...draft, id: lastId(place), at: draft.at ?? now, device }));
  const state = stateAt(phone.setup, battle.scenario, [...phone.actions, ...trial], battle.at);
  const refusals = state.conflicts.filter(({ action }) => trial.some(({ id }) => id === action));
  return { state, refusals, questions: [] };
}

export const undoDraft = (action: string): Draft => ({ kind: "undone", action });

/** The actions that count: neither an undo, nor undone by a post with the right to. */
export function activeActions(actions: readonly Action[]): Action[] {
  return standingActions(actions).map(({ action }) => action);
}

/** The ids of the actions that have been undone, by a post with the right to. */
export function undoneIds(actions: readonly Action[]): Set<string> {
  const named = new Set(
    actions.flatMap(({ kind, action }) => (kind === "undone" ? [String(action).toLowerCase()] : [])),
  );
  for (const { id } of standingActions(actions)) named.delete(id);
  return named;
}
