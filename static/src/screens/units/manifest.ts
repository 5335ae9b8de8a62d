import type { MenuEntries } from "../../session/manifest";
import { GUN_CHAPTERS, listPlayed, unitsTitle } from "./names";

export const rulingsMenu: MenuEntries = (_, __, played) => ({
  section: "field",
  order: 3,
  title: unitsTitle(played),
  hint: !played(...GUN_CHAPTERS, "airborne", "demolitions")
    ? "Casualties by rule, ejections, moving a CCP"
    : listPlayed(played, {
        ammunition: GUN_CHAPTERS,
        paradrops: ["airborne"],
        bridges: ["demolitions"],
        ejections: [],
      }),
  forRolesOf: "ejected",
});
