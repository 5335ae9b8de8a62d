import type { MenuEntries, Route } from "../../session/manifest";

export const route: Route = { under: "log" };

export const moreMenu: MenuEntries = (_, battle) => ({
  section: "battle",
  order: 1,
  title: "Conflicts",
  hint: "Records that disagree",
  badge: battle && battle.conflicts.length + battle.notices.length,
});
