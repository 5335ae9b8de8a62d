/** The plan against the clock: its phase, its orders, and what is due next. */

import { MINUTE } from "../lib/time";
import type { Phase, Plan, State } from "./core";

export interface OrderTimes {
  id: string;
  due_at: number;
  delivered_at: number | null;
}

export interface Due {
  what: "phase" | "check" | "order";
  id: string;
  at: number;
}

export const timeOfMinute = ({ starts_at }: State, minute: number) => starts_at + minute * MINUTE;

/** The first delivery stands. */
export function orderTimes({ orders = [] }: Plan, state: State): OrderTimes[] {
  return orders.map(({ id, minute }) => ({
    id,
    due_at: timeOfMinute(state, minute),
    delivered_at: state.deliveries.find(({ order }) => order === id)?.at ?? null,
  }));
}

/** Null before the first phase, and after the scenario's end. */
export function currentPhase({ phases = [] }: Plan, state: State): Phase | null {
  const begun = phases.filter(({ minute }) => state.ended_at === null && timeOfMinute(state, minute) <= state.at);
  return begun.sort((a, b) => a.minute - b.minute).at(-1) ?? null;
}

/** Soonest first: the orders that are not delivered, even if late, the phases to come, and each next check. */
export function listDue(plan: Plan, state: State): Due[] {
  if (state.ended_at !== null) return [];
  const next = (what: Due["what"], id: string, minutes: number[]): Due[] => {
    const at = Math.min(...minutes.map((minute) => timeOfMinute(state, minute)).filter((at) => at > state.at));
    return at === Infinity ? [] : [{ what, id, at }];
  };
  const checks = (plan.objectives ?? []).flatMap(({ id, at_minutes = [], from_minute = 0, until_minute = Infinity }) =>
    next(
      "check",
      id,
      at_minutes.filter((minute) => from_minute <= minute && minute <= until_minute),
    ),
  );
  const orders = orderTimes(plan, state)
    .filter(({ delivered_at }) => delivered_at === null)
    .map(({ id, due_at }): Due => ({ what: "order", id, at: due_at }));
  const phases = (plan.phases ?? []).flatMap(({ id, minute }) => next("phase", id, [minute]));
  return [...phases, ...checks, ...orders].sort((a, b) => a.at - b.at);
}
