import { isStaticCopy } from "../lib/site";
import type { Platform } from "./platform";

export function browser(): Platform {
  return {
    indexedDB,
    app: { origin: location.origin, hasServer: !isStaticCopy() },
    fetch: (path, request) => fetch(path, request),
    wallClock: () => Date.now(),
    steadyClock: () => performance.now(),
    randomBytes: (length) => crypto.getRandomValues(new Uint8Array(length)),
    after(milliseconds, task) {
      const timer = setTimeout(task, milliseconds);
      return () => clearTimeout(timer);
    },
    visible: () => !document.hidden,
    onVisibilityChange(listener) {
      document.addEventListener("visibilitychange", listener);
      return () => document.removeEventListener("visibilitychange", listener);
    },
    otherTabs(listener) {
      // Without the channel (Safari before 15.4) a tab still catches up whenever it is shown or writes.
      const channel = "BroadcastChannel" in globalThis ? new BroadcastChannel("umpire") : undefined;
      channel?.addEventListener("message", listener);
      return { tell: () => channel?.postMessage(null), close: () => channel?.close() };
    },
    equipment: async () => (await import("./equipment")).checkEquipment(),
  };
}
