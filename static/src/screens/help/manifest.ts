import type { MenuEntries, Route } from "../../session/manifest";

export const route: Route = { needs: "nothing", under: "more" };

export const moreMenu: MenuEntries = () => [
  { section: "learn", order: 2, title: "Help for marshals", href: "#/help/marshal" },
  { section: "learn", order: 3, title: "Help for referees", href: "#/help/referee" },
  { section: "learn", order: 3, title: "Help with no server", href: "#/help/alone" },
  { section: "learn", order: 9, title: "Tabletop games", href: "tabletop/" },
];
