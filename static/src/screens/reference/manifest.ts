import type { Route } from "../../session/manifest";

export const route: Route = { tab: (_, solo) => solo && { label: "Rules", icon: "search", order: 5 } };
