import type { MenuEntries, Route } from "../../session/manifest";

export const route: Route = { needs: "event", under: "more" };

export const moreMenu: MenuEntries = () => ({
  section: "learn",
  order: 1,
  title: "Practice",
  hint: "Sample tags; the real log is not touched",
});
