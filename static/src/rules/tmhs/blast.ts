/** The kill radius of a shell (II.1.1, II.2.6). */

import type { Shell } from "../../generated/rules";
import { bandOf } from "./radii";
import { ruling, type Working } from "./working";

export function portableBore(working: Working, weapon: string): number {
  const bore = working.number(`bore_${weapon}_mm`);
  working.step("II.1.1.2", "portable_bore", { name: working.label(weapon), bore });
  return bore;
}

/** The shell's line of the radius table, or null if it has no burst. */
export function shellBand(working: Working, shell: Shell): string | null {
  if (shell.weapon && shell.bore_mm) throw working.impossible("bore_mm", "shell_named_twice");
  const bore = shell.weapon ? portableBore(working, shell.weapon) : shell.bore_mm;
  if (bore === null) throw working.impossible("bore_mm", "shell_not_named");
  working.figures.bore_mm = bore;
  const band = bandOf((name) => working.number(name), bore);
  if (band !== "heaviest" && bore > working.number(`${band ?? "autocannon"}_to_mm`)) {
    working.note("shell_between_bands_reading");
  }
  return band;
}

export const blast = ruling<Shell & { indirect: boolean }>("blast", (working, burst) => {
  const band = shellBand(working, burst);
  if (!band) {
    Object.assign(working.figures, { exposed_yd: 0, prepared_yd: 0 });
    working.step("II.1.1.1", "blast_none");
    return working.verdict("small_arms", "blast_small_arms");
  }
  working.figures.exposed_yd = working.number(`${band}_exposed_yd`);
  working.figures.prepared_yd = burst.indirect ? working.number(`${band}_prepared_yd`) : 0;
  working.step("II.1.1.1", "blast_exposed");
  if (!burst.indirect) {
    working.step("II.1.1.1", "blast_spares_cover");
    return working.verdict("burst", "blast_direct");
  }
  working.step("II.2.6", "blast_prepared");
  if (burst.weapon) working.note("blast_portable_indirect");
  return working.verdict("burst", "blast_indirect");
});
