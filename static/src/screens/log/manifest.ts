import type { MenuEntries, Route } from "../../session/manifest";
import { isRefereesPhone } from "../../session/roles";

export const route: Route = {
  under: "more",
  tab: (_, solo) =>
    !solo && {
      label: "Log",
      icon: "log",
      order: 5,
      count: (phone, { conflicts, notices }) => (isRefereesPhone(phone) ? conflicts.length + notices.length : 0),
    },
};

export const moreMenu: MenuEntries = ({ solo }) =>
  solo ? { section: "battle", order: 0, title: "Log", hint: "All that this board has recorded" } : [];
