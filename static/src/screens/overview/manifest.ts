import type { MenuEntries, Route } from "../../session/manifest";

export const route: Route = { under: "more" };

export const moreMenu: MenuEntries = ({ solo }) =>
  solo
    ? []
    : {
        section: "battle",
        order: 0,
        title: "Field overview",
        hint: "Sides, incidents and staff phones",
        forRolesOf: "incident_closed",
      };
