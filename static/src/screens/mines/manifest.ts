import type { MenuEntries } from "../../session/manifest";

export const rulingsMenu: MenuEntries = () => ({
  section: "field",
  order: 2,
  title: "Minefields",
  hint: "Lay, clear and recover",
  forRolesOf: "mines_recovered",
});
