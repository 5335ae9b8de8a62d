import type { MenuEntries } from "../../session/manifest";

export const rulingsMenu: MenuEntries = () => ({
  section: "field",
  order: 1,
  title: "Vehicles",
  hint: "Wrecks, captures and owners' consents",
  chapter: "vehicles",
  forRolesOf: "vehicle_registered",
});
