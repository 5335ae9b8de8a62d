import type { MenuEntries, Route } from "../../session/manifest";

export const route: Route = { needs: "nothing", under: "more" };

export const moreMenu: MenuEntries = () => ({
  section: "phone",
  order: 2,
  title: "Phone to phone",
  hint: "Pass on records or a post, with no server",
});
