/** The table of kill radii (II.1.1.1). The replay needs it without the rest of the rules. */

import type { Numbers } from "../book";

const BANDS = ["heavy", "medium", "light"];

/** The kill radii in the open and in a prepared position, or null for a bore that has no burst. */
export function radii(numbers: Numbers, boreMm: number): [exposedYd: number, preparedYd: number] | null {
  const number = (name: string) => numbers[name] as number;
  const band = bandOf(number, boreMm);
  return band ? [number(`${band}_exposed_yd`), number(`${band}_prepared_yd`)] : null;
}

export function bandOf(number: (name: string) => number, boreMm: number): string | null {
  if (boreMm > number("heavy_to_mm")) return "heaviest";
  return BANDS.find((band) => boreMm >= number(`${band}_from_mm`)) ?? null;
}
