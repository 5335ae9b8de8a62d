import type { MenuEntries, Route } from "../../session/manifest";

export const route: Route = { needs: "nothing", under: "more" };

export const moreMenu: MenuEntries = () => ({
  section: "phone",
  order: 3,
  title: "Join with a code",
  hint: "Another post, or another event",
});
