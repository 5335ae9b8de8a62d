import type { MenuEntries, Route } from "../../session/manifest";
import { isRefereesPhone } from "../../session/roles";

export const route: Route = { under: "more" };

export const moreMenu: MenuEntries = (phone) => ({
  section: "battle",
  order: 2,
  title: "Scenarios",
  hint: isRefereesPhone(phone) ? "Start, end or amend" : "Today and next",
});
