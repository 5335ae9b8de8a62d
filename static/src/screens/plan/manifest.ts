import type { MenuEntries } from "../../session/manifest";

export const rulingsMenu: MenuEntries = ({ setup }, battle) => {
  const parts = Object.values(setup.plans?.[battle?.scenario ?? ""] ?? {}).flat();
  if (!parts.length && !battle?.awards.length) return [];
  return {
    section: "field",
    order: 0,
    title: "Objectives and orders",
    hint: "Who holds what, and the score",
    forRolesOf: "objective_taken",
  };
};
