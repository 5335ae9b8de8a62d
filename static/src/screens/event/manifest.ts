import type { MenuEntries, Route } from "../../session/manifest";

export const route: Route = { under: "more" };

export const moreMenu: MenuEntries = ({ local }) =>
  local
    ? { section: "battle", order: 0, title: "This event", hint: "Phones, names, rules and the end of the day" }
    : [];
