import type { Route } from "../../session/manifest";

export const route: Route = { needs: "event", tab: () => ({ label: "More", icon: "more", order: 6 }) };
