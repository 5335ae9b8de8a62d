import type { MenuEntries, Route } from "../../session/manifest";

export const route: Route = { under: "more" };

export const moreMenu: MenuEntries = ({ local }) =>
  local
    ? { section: "battle", order: 5, title: "Save or share the log", hint: "This phone may hold the only copy" }
    : [];
