import type { MenuEntries, Route } from "../../session/manifest";

export const route: Route = { needs: "nothing", under: "more" };

export const moreMenu: MenuEntries = () => ({
  section: "phone",
  order: 1,
  title: "Ready for the field",
  hint: "Check this phone before it leaves signal",
});
