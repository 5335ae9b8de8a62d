import type { Route } from "../../session/manifest";

export const route: Route = {
  homeOf: ["medic"],
  tab: (role) => ({ label: "Clocks", icon: "clock", order: role === "medic" ? 1 : 3 }),
};
