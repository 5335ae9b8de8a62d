/** When each scenario started and ended, without replaying any. */

import type { Action, Setup } from "./core";
import { inOrder, standingActions } from "./log";

export interface Scheduled {
  id: string;
  /** As planned, until a start is recorded. */
  starts_at: number;
  started: boolean;
  ended_at: number | null;
}

const isRelevant = ({ kind }: Action) => kind === "scenario_started" || kind === "scenario_ended" || kind === "undone";

/** Those that a schedule needs, and the last of each scenario. */
export function outlineOf(actions: readonly Action[]): Action[] {
  const lastIn = new Map(actions.map((action) => [action.scenario, action]));
  return actions.filter((action) => isRelevant(action) || lastIn.get(action.scenario) === action);
}

/** In order of start. */
export function schedule(setup: Setup, actions: readonly Action[], at: number): Scheduled[] {
  const entries = standingActions(actions.filter(isRelevant))
    .filter((entry) => entry.at <= at)
    .sort(inOrder);
  const scheduled = setup.scenarios.map((scenario) => {
    const times: Scheduled = { id: scenario.id, starts_at: scenario.starts_at, started: false, ended_at: null };
    for (const entry of entries.filter(({ action }) => action.scenario === scenario.id)) {
      if (entry.action.kind === "scenario_ended") times.ended_at ??= entry.at;
      else
        Object.assign(times, { starts_at: times.started ? times.starts_at : entry.at, started: true, ended_at: null });
    }
    return times;
  });
  return scheduled.sort((a, b) => a.starts_at - b.starts_at);
}
