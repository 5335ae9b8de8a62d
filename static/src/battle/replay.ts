/** State is the replay of the log, by time and then id, whatever order the actions came in. */

import { scenarioLog } from "./carried-clocks";
import type { Action, Setup, State } from "./core";
import { inOrder } from "./log";
import { advanceClocks, initialState, replay } from "./replay-steps";
import { buildAliases } from "./roster";

export * from "./carried-clocks";
export * from "./replay-steps";

/** `actions` is the whole event's log, in any order. */
export function stateAt(setup: Setup, scenarioId: string, actions: readonly Action[], at: number): State {
  const log = scenarioLog(setup, actions, scenarioId);
  const state = initialState(setup, scenarioId, buildAliases(setup, log.registrations));
  replay(setup, state, log.decisions, log.entries.sort(inOrder), at);
  return advanceClocks(state);
}
