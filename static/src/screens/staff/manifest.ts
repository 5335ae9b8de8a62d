import { mayEditSetup } from "../../phone/local/starter";
import type { MenuEntries, Route } from "../../session/manifest";

export const route: Route = { needs: "event", under: "more" };

export const moreMenu: MenuEntries = (phone) =>
  phone.setup.event.emergency.staff?.length || (mayEditSetup(phone) && !phone.solo)
    ? { section: "battle", order: 0.2, title: "Staff list", hint: "Posts, radio channels and telephones" }
    : [];
