/** Clearing a lane by hand. Each clearer finishes whole squares at his own rate, and loses a part-square if he stops. */

import { workEnds } from "../core/clocks";
import type { State } from "../core/state";
import type { Subject } from "../core/subjects";
import type { Clearer, Lane } from "../things";
import { clearSquare, nearestMined } from "./lane-progress";

export function isTaped(state: State, lane: Lane): boolean {
  return state.minefields.some(({ id, taped }) => id === lane.field && taped);
}

/** Clears every square that is finished by `until`. */
export function workLane(state: State, lane: Lane, until: number): void {
  // Among real mines there is no set time (V.2.1).
  if (!lane.clearers.length || !isTaped(state, lane)) return;
  while (lane.clearers.length) {
    let first: Clearer | undefined;
    for (const clearer of lane.clearers) {
      clearer.due_at = workEnds(state.pauses, clearer.clock, clearer.squares + 1);
      if (clearer.due_at !== null && clearer.due_at < (first?.due_at ?? Infinity)) first = clearer;
    }
    if (first?.due_at == null || first.due_at > until) return;
    first.squares += 1;
    clearSquare(lane);
    openIfClear(lane, first.due_at);
  }
}

export function openIfClear(lane: Lane, at: number): void {
  if (!lane.open && !nearestMined(lane)) Object.assign(lane, { open: true, opens_at: at, clearers: [] });
}

export function leaveLane(state: State, man: Subject, at: number): void {
  const lane = man.lane === null ? undefined : state.lanes.find(({ id }) => id === man.lane);
  man.lane = null;
  if (!lane) return;
  workLane(state, lane, at);
  lane.clearers = lane.clearers.filter(({ subject }) => subject !== man.id);
}

export function forecast(state: State, lane: Lane): number | null {
  if (lane.open) return lane.opens_at;
  const clearers = lane.clearers.map((clearer) => ({ ...clearer }));
  const trial: Lane = { ...lane, cleared: [...lane.cleared], clearers, opens_at: null };
  workLane(state, trial, Infinity);
  return trial.opens_at;
}
