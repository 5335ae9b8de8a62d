import type { MenuEntries, Route } from "../../session/manifest";

export const route: Route = { needs: "nothing", under: "more" };

export const moreMenu: MenuEntries = () => ({
  section: "phone",
  order: 4,
  title: "Start an event",
  hint: "On this phone, with no server",
});
