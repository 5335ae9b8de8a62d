import type { MenuEntries, Route } from "../../session/manifest";
import { isRefereesPhone } from "../../session/roles";

export const route: Route = { needs: "event", under: "more" };

export const moreMenu: MenuEntries = (phone, _, played) => {
  const forReferees = played("mines") ? "Who holds what, mines and incidents" : "Who holds what, and incidents";
  const hint = isRefereesPhone(phone) ? forReferees : "CCPs, first aid and bounds";
  return phone.setup.map ? { section: "battle", order: 0, title: "Map", hint } : [];
};
