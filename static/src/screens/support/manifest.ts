import type { MenuEntries } from "../../session/manifest";

export const rulingsMenu: MenuEntries = (_, battle) =>
  battle?.numbers.off_map_artillery || battle?.numbers.air_strikes
    ? {
        section: "field",
        order: 4,
        title: "Off-map support",
        hint: "Artillery and air strikes",
        chapter: "artillery",
        forRolesOf: "mission_called",
      }
    : [];
