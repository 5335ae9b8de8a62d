import { inUnits } from "../rules/units";
import { useRulebook } from "./hooks";

/** The scenario's unit of distance, short and in full: "m" and "metres", or the book's own. */
export function useUnits(): { unit: string; units: string } {
  const { numbers } = useRulebook();
  return { unit: inUnits("yd", numbers), units: inUnits("yards", numbers) };
}
