import type { MenuEntries } from "../../session/manifest";
import { GUN_CHAPTERS, listPlayed, unitsTitle } from "./names";

export const rulingsMenu: MenuEntries = (_, __, played) => ({
  section: "field",
  order: 3,
  title: unitsTitle(played),
  hint: listPlayed(played, {
    ammunition: GUN_CHAPTERS,
    paradrops: ["airborne"],
    bridges: ["demolitions"],
    ejections: [],
  }),
  forRolesOf: "ejected",
});
