/** Off-map artillery (II.3.1): what the tabletop scatter means on the ground. */

import { exact } from "../fraction";
import { shellBand } from "./blast";
import { ruling } from "./working";

interface FallOfShot {
  bore_mm: number;
  direction: number;
  scatter_in: number;
}

export const offMapArtillery = ruling<FallOfShot>("off-map-artillery", (working, shot) => {
  const band = shellBand(working, { bore_mm: shot.bore_mm, weapon: null });
  if (!band) throw working.impossible("bore_mm", "support_bore_too_small");
  Object.assign(working.figures, {
    direction: shot.direction,
    scatter_yd: exact(shot.scatter_in).times(working.number("ground_scale_yd")),
    exposed_yd: working.number(`${band}_exposed_yd`),
    prepared_yd: working.number(`${band}_prepared_yd`),
  });
  working.step("II.3.1", "support_scatter");
  working.step("II.1.1.1", "blast_exposed");
  working.step("II.2.6", "blast_prepared");
  working.step("I.7.6", "support_spares_ccp");
  working.step("III.1.4", "support_mark_it");
  working.note("support_artillery_source");
  return working.verdict("impact", "support_impact");
});
