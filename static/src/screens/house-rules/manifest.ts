import type { MenuEntries, Route } from "../../session/manifest";

export const route: Route = { under: "more" };

export const moreMenu: MenuEntries = ({ solo, setup }, battle) => {
  const hint = setup.scenarios.find(({ id }) => id === battle?.scenario)?.house_rules?.name;
  return solo || hint ? { section: "battle", order: 8, title: "House rules", hint } : [];
};
