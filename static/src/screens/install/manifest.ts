import { shouldInstall } from "../../lib/iphone";
import type { MenuEntries, Route } from "../../session/manifest";

export const route: Route = { needs: "nothing", under: "more" };

export const moreMenu: MenuEntries = () =>
  shouldInstall()
    ? { section: "phone", order: 0, title: "Install the app", hint: "So that Safari erases nothing" }
    : [];
