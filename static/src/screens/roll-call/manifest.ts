import type { MenuEntries, Route } from "../../session/manifest";

export const route: Route = { under: "more" };

export const moreMenu: MenuEntries = () => ({
  section: "battle",
  order: 4,
  title: "Roll call",
  hint: "Who has not signed out",
  forRolesOf: "walk_on",
});
