/** The scenario itself: its start and end, pauses and amendments. */

import { isObject } from "../../lib/json";
import { AWAY, become, type Context, catchUp, type Feature, is, type Numbers, type Setup } from "../core";
import { released } from "./captures";
import { clearerLeft } from "./lanes";
import { judgeDeedsAgain } from "./plan";

export const feature: Feature<"scenario"> = {
  effects: {
    paused,
    resumed,
    scenario_started: scenarioStarted,
    scenario_ended: scenarioEnded,
    scenario_amended: scenarioAmended,
  },
};

/** In a pause that has already begun, it can only give the reason. */
function paused({ state, at, action }: Context): void {
  const begun = state.paused ? state.pauses.pop() : undefined;
  const pause = begun ?? { since: at, until: null, policy: String(state.numbers.pause_policy), reason: null };
  state.pauses.push({ ...pause, reason: action.reason || pause.reason });
  state.paused = true;
}

function resumed({ state, at }: Context): void {
  const pause = state.paused ? state.pauses.pop() : undefined;
  if (pause) state.pauses.push({ ...pause, until: at });
  state.paused = false;
}

/** The first start stands. A later one reopens a scenario that was ended. */
function scenarioStarted(context: Context): void {
  const { state, at } = context;
  if (state.ended_at !== null) state.reopenings.push({ ended_at: state.ended_at, at });
  state.ended_at = null;
  if (state.started) return;
  state.started = true;
  state.starts_at = at;
  judgeDeedsAgain(context);
}

/** Closes every clock, and gives captured vehicles back. */
function scenarioEnded(context: Context): void {
  const { state, at } = context;
  if (state.ended_at !== null) return;
  state.ended_at = at;
  for (const subject of state.subjects.values()) {
    catchUp(state, subject, at);
    clearerLeft(context, subject);
    if (subject.vehicle) released(context, subject);
    if (is(subject, "off_field")) subject.clock = subject.stay = null;
    else if (!is(subject, "in_play", ...AWAY)) become(context, subject, "in_play");
  }
  resumed(context);
}

/** An approval was of the rules before it. */
function scenarioAmended({ setup, state, action, id, at }: Context<"scenario_amended">): void {
  const settings = asRead(setup, action.settings);
  state.approved_by = null;
  state.versions.push({ id, at, changes: { ...state.versions.at(-1)?.changes, ...settings } });
  state.version = id;
  state.numbers = { ...state.numbers, ...settings };
}

/** A null empties a setting that starts empty, and leaves any other alone. */
function asRead(setup: Setup, settings: unknown): Numbers {
  const mayBeEmpty = (name: string) => setup.rulebook.settings.some((one) => one.name === name && one.value === null);
  const changed = Object.entries(settings ?? {}).filter(([name, value]) => value !== null || mayBeEmpty(name));
  return Object.fromEntries(changed.map(([name, value]) => [name, oneSpelling(setup, name, value)]));
}

/** As validation reads it. A signed record keeps the spelling that was sent, such as a null list. */
function oneSpelling(setup: Setup, name: string, value: unknown): unknown {
  if (!isObject(value)) return typeof value === "string" && !value.trim() ? "" : value;
  if (name === "by_side") return Object.fromEntries(Object.entries(value).map(([id, own]) => [id, asRead(setup, own)]));
  const rows = (part: unknown): object[] => (Array.isArray(part) ? part : []);
  const guns = rows(value.guns).map((gun) => ({ bore_mm: null, ...gun }));
  return { guns, vehicles: rows(value.vehicles), cells: rows(value.cells) };
}
