import type { MenuEntries, Route } from "../../session/manifest";
import { isRefereesPhone } from "../../session/roles";

export const route: Route = { under: "more" };

export const moreMenu: MenuEntries = (phone, battle) =>
  !phone.solo && (isRefereesPhone(phone) || battle?.staff_messages.length)
    ? { section: "battle", order: 0.1, title: "Notices", hint: "From referees to staff" }
    : [];
