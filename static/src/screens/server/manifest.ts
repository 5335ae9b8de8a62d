import type { MenuEntries, Route } from "../../session/manifest";

export const route: Route = { needs: "nothing", under: "more" };

export const moreMenu: MenuEntries = ({ local, solo, store }) => {
  const entry = { section: "phone", order: 2.5 } as const;
  if (local) return solo ? [] : { ...entry, title: "Hand to a server", hint: "If one appears, or has the event now" };
  const { server, mergeRemarks } = store.meta;
  return server ? { ...entry, title: "Server", hint: server.address, badge: mergeRemarks?.length } : [];
};
