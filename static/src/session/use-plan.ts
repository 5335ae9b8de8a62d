import { type Order, type Plan, planOf, type Setup } from "../battle";
import { usePhone, useScenario } from "./hooks";
import { sideName } from "./names";

/** The plan of the scenario on show. It is empty on any phone but a referee's. */
export function usePlan(): Plan {
  return planOf(usePhone().setup, useScenario().id);
}

/** "Allied and Axis". An order to no side is for the referees. */
export function addresseesOf(setup: Setup, orders: readonly Order[]): string {
  const names = orders.flatMap(({ to }) => (to?.length ? to.map((side) => sideName(setup, side)) : "the referees"));
  return new Intl.ListFormat("en-GB").format(new Set(names));
}
