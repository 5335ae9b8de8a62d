import type { MenuEntries, Route } from "../../session/manifest";

export const route: Route = { needs: "nothing" };

export const moreMenu: MenuEntries = ({ solo }) => ({
  section: "phone",
  order: 6,
  title: solo ? "First screen" : "Without an event",
  hint: solo ? "All the tools" : "Your own CCP and rulings",
});
