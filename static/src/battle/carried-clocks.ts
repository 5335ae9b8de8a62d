/** Works out the clocks that a scenario carries over, by replaying the earlier one. */

import { type Action, declarationOf, find, type Setup, type TimedAction } from "./core";
import { type CarriedClock, carriedClock } from "./features/carry-over";
import { inOrder, type Log, readLog } from "./log";
import { applyAction, initialState, replay } from "./replay-steps";
import { buildAliases } from "./roster";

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
