import type { Route } from "../../session/manifest";
import { isRefereesPhone } from "../../session/roles";

export const route: Route = {
  tab: () => ({
    label: "Log",
    icon: "log",
    order: 5,
    count: (phone, { conflicts, notices }) => (isRefereesPhone(phone) ? conflicts.length + notices.length : 0),
  }),
};
