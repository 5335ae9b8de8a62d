import type { Route } from "../../session/manifest";

export const route: Route = { needs: "event", under: "more" };
