/** Off-map artillery (II.3.1): what the tabletop scatter means on the ground. */

import type { FallOfShot } from "../../generated/rules";
import { exact } from "../fraction";
import { shellBand } from "./blast";
import { ruling, type Working } from "./working";

export const offMapArtillery = ruling<FallOfShot>("off-map-artillery", (working, shot) => {
  const band = shellBand(working, { bore_mm: shot.bore_mm, weapon: null });
  if (!band) throw working.impossible("bore_mm", "support_bore_too_small");
  const call = scatter(working, shot);
  Object.assign(working.figures, {
    exposed_yd: working.number(`${band}_exposed_yd`),
    prepared_yd: working.number(`${band}_prepared_yd`),
  });
  working.step("II.1.1.1", "blast_exposed");
  working.step("II.2.6", "blast_prepared");
  working.step("I.7.6", "support_spares_ccp");
  working.step("III.1.4", "support_mark_it");
  working.note("support_artillery_source");
  return working.verdict("impact", call);
});

/** Works out where the shell lands, and returns the key of the call's sentence. */
function scatter(working: Working, shot: FallOfShot): string {
  if (shot.correction && working.setting("corrected_fire") === "lands_true") {
    working.figures.scatter_yd = 0;
    working.step("II.3.1", "support_lands_true");
    return "support_on_target";
  }
  if (shot.direction === null) throw working.impossible("direction", "support_needs_direction");
  working.figures.direction = shot.direction;
  working.figures.scatter_yd = exact(shot.scatter_in).mul(exact(working.number("ground_scale_yd")));
  working.step("II.3.1", "support_scatter");
  if (shot.correction) working.note("support_scatters_again");
  return "support_impact";
}
