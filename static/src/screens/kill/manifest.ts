import type { MenuEntries } from "../../session/manifest";

export const rulingsMenu: MenuEntries = () => ({
  section: "tiles",
  order: 3,
  title: "Vehicle kill",
  hint: "Guns, grenades, mines",
  ruling: "vehicle-kill",
});
