/** State is the replay of the log, by time and then id, whatever order the actions came in. */

import {
  type Action,
  type Aliases,
  Context,
  catchUp,
  type Decisions,
  deadline,
  declarationOf,
  EMPTY_SLICES,
  find,
  is,
  type Numbers,
  REPLAY_VERSIONS,
  type ReplayVersion,
  type Scenario,
  type Setup,
  type State,
  type SubjectEffect,
  type TimedAction,
} from "./core";
import { takeEffect } from "./core/effects";
import { type CarriedClock, carriedClock } from "./features/carry-over";
import { FEATURES } from "./features/generated-list";
import { inOrder, type Log, readLog } from "./log";
import { buildAliases, rosterSubjects } from "./roster";

const EFFECTS: Record<Action["kind"], SubjectEffect> = Object.assign({}, ...FEATURES.map(({ effects }) => effects));
const STATUS_HOOKS = FEATURES.flatMap(({ onStatusChange }) => onStatusChange ?? []);

/** `actions` is the whole event's log, in any order. */
export function stateAt(setup: Setup, scenarioId: string, actions: readonly Action[], at: number): State {
  const log = scenarioLog(setup, actions, scenarioId);
  const state = initialState(setup, scenarioId, buildAliases(setup, log.registrations));
  replay(setup, state, log.decisions, log.entries.sort(inOrder), at);
  return advanceClocks(state);
}

type CarriedEntry = TimedAction & { action: { clocks: CarriedClock[] } };

/** With the clocks that it carries over, which are also given by themselves. */
export function scenarioLog(setup: Setup, actions: readonly Action[], id: string): Log & { carried?: CarriedEntry[] } {
  const log = readLog(actions, id);
  const carries = log.entries.filter(({ action }) => action.kind === "clocks_carried").sort(inOrder);
  if (!carries.length) return log;
  const sources = setup.scenarios.map((each) => each.id).filter((each) => each !== id);
  const carry = carries.find(({ action }) => sources.includes(action.from_scenario ?? ""));
  const carried = carry ? carriedEntries(setup, actions, carry) : [];
  return { ...log, carried, entries: [...log.entries.filter((entry) => !carries.includes(entry)), ...carried] };
}

/** The carry with its clocks, then a copy for each record from a phone that stayed on the earlier scenario. */
export function carriedEntries(setup: Setup, actions: readonly Action[], carry: TimedAction): CarriedEntry[] {
  const { scenario, from_scenario: source = "" } = carry.action;
  // Leaving this scenario out also ends a loop of scenarios that carry from each other.
  const others = actions.filter((action) => action.scenario !== scenario || declarationOf(action.kind)?.retroactive);
  const { entries, registrations, decisions } = scenarioLog(setup, others, source);
  const state = initialState(setup, source, buildAliases(setup, registrations));
  const before = entries.sort(inOrder).filter(({ at }) => at <= carry.at);
  // That scenario's end closes no clock, and the carry ends any pause.
  const reopened = before.findLastIndex(({ action }) => action.kind === "scenario_started");
  const kept = before.filter(({ action }, place) => action.kind !== "scenario_ended" || place < reopened);
  replay(setup, state, decisions, [...kept, { ...carry, action: { kind: "resumed" } as Action }], carry.at);
  const holding = ({ at, action }: TimedAction, id: string, clocks: CarriedClock[]) => ({
    id,
    at,
    action: { ...carry.action, at: action.at, clocks },
  });
  const clocks = [...state.subjects.values()].map((subject) => carriedClock(state, subject, carry.at));
  const carried = [
    holding(
      carry,
      carry.id,
      clocks.filter(({ due }) => due),
    ),
  ];
  for (const entry of new Map(entries.slice(before.length).map((each) => [each.id, each])).values()) {
    const { kind, subject, scenario } = entry.action;
    if (kind === "scenario_ended" || kind === "paused") continue;
    const cause = find(state, subject ?? "")?.cause ?? null;
    applyAction(setup, state, decisions, entry);
    const man = scenario && find(state, subject ?? "");
    const clock = man && carriedClock(state, man, entry.at, cause);
    if (clock && (clock.due || man.cause !== cause)) carried.push(holding(entry, `${entry.id}+`, [clock]));
  }
  return carried;
}

/** Release 1.0 stored no version. One from a newer release replays by the newest that is known here. */
function replayVersionOf(numbers: Numbers): ReplayVersion {
  return REPLAY_VERSIONS[Math.min(Number(numbers.replay_version ?? 1), REPLAY_VERSIONS.length) - 1] as ReplayVersion;
}

/** Stands in where an event has no scenario. Its replay holds only the event's own records, such as check-ins. */
export const NO_SCENARIO: Scenario = {
  id: "",
  name: "",
  starts_at: 0,
  ends_at: null,
  notes: "",
  settings: {},
  numbers: {},
};

export function initialState(setup: Setup, scenarioId: string, aliases: Aliases): State {
  const scenario = scenarioId
    ? setup.scenarios.find(({ id }) => id === scenarioId)
    : { ...NO_SCENARIO, numbers: setup.rulebook.numbers };
  if (!scenario) throw new Error(`The event has no scenario ${scenarioId}.`);
  const state: State = {
    ...structuredClone(EMPTY_SLICES),
    scenario: scenarioId,
    at: Number.MIN_SAFE_INTEGER,
    starts_at: scenario.starts_at,
    started: false,
    ended_at: null,
    paused: false,
    pauses: [],
    numbers: scenario.numbers,
    version: "start",
    versions: [{ id: "start", at: null, changes: {} }],
    replay_version: replayVersionOf(scenario.numbers),
    aliases,
    subjects: rosterSubjects(setup),
    conflicts: [],
    notices: [],
  };
  return Object.assign(state, ...FEATURES.map(({ start }) => start?.(setup)));
}

export function applyAction(setup: Setup, state: State, decisions: Decisions, timed: TimedAction): void {
  takeEffect(new Context(setup, state, STATUS_HOOKS, decisions, timed), EFFECTS[timed.action.kind]);
}

/** Takes `state` on to `until`. `entries` are in order, and none has been replayed before. */
export function replay(setup: Setup, state: State, decisions: Decisions, entries: TimedAction[], until: number): void {
  let last = "";
  for (const entry of entries) {
    if (entry.at > until) break;
    if (entry.id !== last) applyAction(setup, state, decisions, entry);
    last = entry.id;
  }
  state.at = until;
}

/** Brings every clock up to `state.at`. */
export function advanceClocks(state: State): State {
  for (const subject of state.subjects.values()) {
    catchUp(state, subject, state.at);
    subject.due_at = is(subject, "ready", "release_due") ? subject.since : deadline(state, subject);
  }
  for (const feature of FEATURES) feature.asTimePasses?.(state);
  return state;
}
