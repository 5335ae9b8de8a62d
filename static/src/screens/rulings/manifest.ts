import type { Route } from "../../session/manifest";

export const route: Route = {
  homeOf: ["organiser", "referee"],
  tab: () => ({ label: "Rulings", icon: "book", order: 4 }),
};
