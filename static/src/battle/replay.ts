/** State is the replay of the log, by time and then id, whatever order the actions came in. */

import type { Action } from "./core/actions";
import { buildDirectory, rosterSubjects } from "./core/aliases";
import { workEnds } from "./core/clocks";
import { Turn } from "./core/context";
import { takeEffect } from "./core/effects";
import type { Setup } from "./core/setup";
import type { Directory, State } from "./core/state";
import { catchUp, deadline } from "./core/statuses";
import { is } from "./core/subjects";
import { workGun } from "./features/guns";
import { forecast, workLane } from "./features/lanes";
import { type Decisions, type Entry, inOrder, readLog } from "./log";

/** `actions` is the whole event's log, in any order. */
export function stateAt(setup: Setup, scenarioId: string, actions: readonly Action[], at: number): State {
  const log = readLog(setup.kinds, actions, scenarioId);
  const state = openingState(setup, scenarioId, buildDirectory(setup, log.registrations));
  replay(setup, state, log.decisions, log.entries.sort(inOrder), at);
  return readTheClocks(state);
}

export function openingState(setup: Setup, scenarioId: string, directory: Directory): State {
  const scenario = setup.scenarios.find(({ id }) => id === scenarioId);
  if (!scenario) throw new Error(`The event has no scenario ${scenarioId}.`);
  return {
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
    directory,
    subjects: rosterSubjects(setup),
    conflicts: [],
    notices: [],
    rulings: [],
    minefields: [],
    lanes: [],
    torpedoes: [],
    guns: [],
    missions: [],
    structures: [],
    ccps: setup.ccps.map(({ id, location }) => ({ id, location, moved_at: null })),
    announcements: [],
    approved_by: null,
  };
}

/** Takes `state` on to `until`. `entries` are in order, and none has been replayed before. */
export function replay(setup: Setup, state: State, decisions: Decisions, entries: Entry[], until: number): void {
  let last = "";
  for (const entry of entries) {
    if (entry.at > until) break;
    if (entry.id !== last) takeEffect(new Turn(setup, state, decisions, entry));
    last = entry.id;
  }
  state.at = until;
}

export function readTheClocks(state: State): State {
  for (const subject of state.subjects.values()) {
    catchUp(state, subject, state.at);
    subject.due_at = is(subject, "ready", "release_due") ? subject.since : deadline(state, subject);
  }
  for (const lane of state.lanes) {
    workLane(state, lane, state.at);
    lane.opens_at = forecast(state, lane);
  }
  for (const gun of state.guns) workGun(state, gun, state.at);
  for (const mission of state.missions) mission.due_at = workEnds(state.pauses, mission.clock);
  return state;
}
