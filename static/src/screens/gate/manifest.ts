import type { MenuEntries, Route } from "../../session/manifest";

export const route: Route = {
  needs: "event",
  under: "more",
  homeOf: ["gate"],
  tab: (role) => role === "gate" && { label: "Gate", icon: "gate", order: 1 },
};

export const moreMenu: MenuEntries = () => ({
  section: "battle",
  order: 3,
  title: "Gate",
  hint: "Check in, sign out, replace a tag",
  forRolesOf: "checked_in",
});
