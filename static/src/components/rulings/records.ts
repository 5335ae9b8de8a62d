/** The actions by which a ruling enters the log, and by which it is overridden later. */

import type { Action, Draft } from "../../battle";
import type { Verdict } from "../../generated/rules";
import { isObject, type Json } from "../../lib/json";
import { undoDraft } from "../recording/drafts";
import { EFFECTS, effectsOf } from "./consequences";
import type { Evaluation } from "./evaluation";

/** A referee's own outcome, in place of the verdict's. */
export interface Overruling {
  outcome: string;
  reason: string;
}

/** A ruling on a tagged vehicle also knocks it out or drives it off. */
function effectOf(outcome: string, subject?: string | null): Draft[] {
  const kind = EFFECTS.get(outcome);
  return kind && subject ? [{ kind, subject }] : [];
}

export function rulingDrafts({ ruling, situation, subject }: Evaluation, verdict: Verdict, own?: Overruling): Draft[] {
  const ruled: Draft<"ruled"> = { kind: "ruled", ruling, situation, verdict: { ...verdict }, subject };
  const overridden = own && { outcome: own.outcome, override: own.reason };
  return [{ ...ruled, ...overridden }, ...effectOf(own?.outcome ?? verdict.outcome, subject)];
}

/** The override, with whatever the outcomes before it did to the vehicle and its crew taken back. */
export function overrideDrafts(ruled: Action, own: Overruling, log: readonly Action[], standing: Action[]): Draft[] {
  return [
    { kind: "overruled", action: ruled.id, ...own },
    ...effectsOf(ruled, log, standing).map(({ id }) => undoDraft(id)),
    ...effectOf(own.outcome, ruled.subject),
  ];
}

/** The API lets any program record a ruling, so a stored verdict may lack any of its parts. */
export function readVerdict(stored: unknown): Verdict {
  const { outcome, call, figures, working, notes }: Json = isObject(stored) ? stored : {};
  const steps = Array.isArray(working) ? working.filter(isObject) : [];
  return {
    outcome: String(outcome ?? ""),
    call: String(call ?? outcome ?? "No verdict was recorded."),
    figures: isObject(figures) ? (figures as Verdict["figures"]) : {},
    working: steps.map(({ rule, text }) => ({ rule: String(rule), text: String(text) })),
    notes: Array.isArray(notes) ? notes.map(String) : [],
  };
}
