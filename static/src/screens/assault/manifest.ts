import type { MenuEntries, Route } from "../../session/manifest";

export const route: Route = {
  tab: (_, solo) => solo && { label: "Assault", icon: "assault", order: 3.5, path: "/new", chapter: "assaults" },
};

export const rulingsMenu: MenuEntries = () => ({
  section: "tiles",
  order: 1,
  title: "Close assault",
  hint: "Count the weapons",
  chapter: "assaults",
  ruling: "close-assault",
});
