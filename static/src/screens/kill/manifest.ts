import type { MenuEntries } from "../../session/manifest";

export const rulingsMenu: MenuEntries = (_, __, played) => ({
  section: "tiles",
  order: 3,
  title: "Vehicle kill",
  hint: played("mines") ? "Guns, grenades, mines" : "Guns and grenades",
  chapter: "vehicles",
  ruling: "vehicle-kill",
});
