import type { MenuEntries } from "../../session/manifest";

export const rulingsMenu: MenuEntries = () => ({
  section: "field",
  order: 3,
  title: "Guns and special units",
  hint: "Ammunition, paradrops, bridges, ejections",
  forRolesOf: "ejected",
});
