import { usePhone, useScenario } from "./hooks";
import { type Setter, useStored } from "./use-stored";

/** A screen's own state, such as a tally. It survives leaving the screen and a reload; each scenario starts afresh. */
export function useScenarioState<T>(key: string, initial: T): [T, Setter<T>] {
  return useStored(`${usePhone().identity.event}:${useScenario().id}:${key}`, initial);
}
