/** The scenario itself: its start and end, pauses, amendments, the briefing and recorded rulings. */

import { isObject } from "../core/actions";
import type { Turn } from "../core/context";
import type { Numbers } from "../core/setup";
import { become, catchUp, meet } from "../core/statuses";
import { AWAY, is } from "../core/subjects";
import { leaveLane } from "./lanes";
import * as vehicles from "./vehicles";

export function paused({ state, at }: Turn): void {
  if (!state.paused) state.pauses.push({ since: at, until: null, policy: String(state.numbers.pause_policy) });
  state.paused = true;
}

export function resumed({ state, at }: Turn): void {
  const pause = state.paused ? state.pauses.pop() : undefined;
  if (pause) state.pauses.push({ ...pause, until: at });
  state.paused = false;
}

/** The first start stands. A later one reopens a scenario that was ended. */
export function scenarioStarted({ state, at }: Turn): void {
  if (!state.started) state.starts_at = at;
  state.started = true;
  state.ended_at = null;
}

/** Closes every clock, and gives captured vehicles back. */
export function scenarioEnded(turn: Turn): void {
  const { state, at } = turn;
  if (state.ended_at !== null) return;
  state.ended_at = at;
  for (const subject of state.subjects.values()) {
    catchUp(state, subject, at);
    leaveLane(state, subject, at);
    vehicles.released(turn, subject);
    if (is(subject, "off_field")) subject.clock = subject.stay = null;
    else if (!is(subject, "in_play", ...AWAY)) become(turn, subject, "in_play");
  }
  resumed(turn);
}

/** An approval was of the rules before it. */
export function scenarioAmended({ setup, state, action, id, at }: Turn): void {
  const given = Object.entries(action.settings as Numbers);
  // A null empties a setting that starts empty, and leaves any other alone.
  const mayBeEmpty = (name: string) => setup.rulebook.settings.some((one) => one.name === name && one.value === null);
  const changed = given.filter(([name, value]) => value !== null || mayBeEmpty(name));
  const settings = Object.fromEntries(changed.map(([name, value]) => [name, oneSpelling(value)])) as Numbers;
  state.approved_by = null;
  state.versions.push({ id, at, changes: { ...state.versions.at(-1)?.changes, ...settings } });
  state.version = id;
  state.numbers = { ...state.numbers, ...settings };
}

/** As validation reads it. A signed record keeps the spelling that was sent, such as a null list. */
function oneSpelling(value: unknown): unknown {
  if (!isObject(value)) return typeof value === "string" && !value.trim() ? "" : value;
  const rows = (part: unknown): object[] => (Array.isArray(part) ? part : []);
  const guns = rows(value.guns).map((gun) => ({ bore_mm: null, ...gun }));
  return { guns, vehicles: rows(value.vehicles), cells: rows(value.cells) };
}

export function announced(turn: Turn): void {
  turn.state.announcements.push(turn.at);
}

export function approved(turn: Turn): void {
  turn.state.approved_by = turn.text("by");
}

export function ruled(turn: Turn): void {
  const verdict = turn.action.verdict as Record<string, unknown>;
  const override = turn.optional("override");
  const outcome = (override === null ? null : turn.optional("outcome")) ?? text(verdict.outcome);
  const call = text(verdict.call);
  turn.state.rulings.push({ action: turn.id, at: turn.at, ruling: turn.text("ruling"), outcome, call, override });
  const subject = turn.action.subject ? meet(turn, turn.action.subject) : null;
  if (subject?.vehicle && ["kill", "driven_off", "no_effect"].includes(outcome))
    vehicles.noteCall(turn, subject, outcome);
}

export function overruled(turn: Turn): void {
  const ruling = turn.state.rulings.find(({ action }) => action === turn.text("action").toLowerCase());
  if (ruling) Object.assign(ruling, { outcome: turn.text("outcome"), override: turn.text("reason") });
}

function text(value: unknown): string {
  return typeof value === "string" ? value : "";
}
