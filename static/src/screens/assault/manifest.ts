import type { MenuEntries } from "../../session/manifest";

export const rulingsMenu: MenuEntries = () => ({
  section: "tiles",
  order: 1,
  title: "Close assault",
  hint: "Count the weapons",
  ruling: "close-assault",
});
