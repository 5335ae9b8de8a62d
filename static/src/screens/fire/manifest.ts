import type { MenuEntries } from "../../session/manifest";

export const rulingsMenu: MenuEntries = () => ({
  section: "tiles",
  order: 2,
  title: "Area fire",
  hint: "Suppressive or searching",
  chapter: "area_fire",
  ruling: "area-fire",
});
