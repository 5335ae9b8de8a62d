/**
 * The page's side of the service worker. A new version is fetched whole and then waits. It takes over when the app
 * is next started from closed, or when somebody asks for it. Records are in IndexedDB, which no update touches.
 */

import { siteUrl } from "../lib/site";
import type { WorkerRequest } from "./worker-request";

const CHECK_EVERY = 10 * 60_000;
/** If the new version has not taken over by now, the old one starts again and offers it afresh. */
const TAKE_OVER_WITHIN = 10_000;

/** This copy's own. The browser would give that of another copy higher up the path. */
export async function registration(): Promise<ServiceWorkerRegistration | undefined> {
  const found = await navigator.serviceWorker?.getRegistration().catch(() => undefined);
  return found?.scope === siteUrl() ? found : undefined;
}

/** Call once at start. Does nothing on plain http, which has no service worker. */
export function watchForUpdates(): void {
  navigator.storage?.persist?.().catch(() => {});
  if (!navigator.serviceWorker) return;
  let checkedAt = -Infinity;
  const check = async () => {
    if (document.hidden) return;
    // Until the app is cached it tries at every chance: the first attempt may have lost the signal half-way.
    if ((await registration())?.active && performance.now() - checkedAt < CHECK_EVERY) return;
    checkedAt = performance.now();
    await navigator.serviceWorker
      .register(siteUrl("sw.js"))
      .then((found) => found.update())
      .catch(() => {});
  };
  let timer: number | undefined;
  const whileVisible = () => {
    clearInterval(timer);
    if (!document.hidden) timer = setInterval(check, 20_000);
    void check();
  };
  document.addEventListener("visibilitychange", whileVisible);
  whileVisible();
}

export async function updateIsWaiting(): Promise<boolean> {
  return Boolean((await registration())?.waiting);
}

/** Reloads this tab into the new version. Other tabs carry on with the old one, whose files are kept for them. */
export async function applyUpdate(): Promise<void> {
  const worker = (await registration())?.waiting;
  if (!worker) return location.reload();
  worker.addEventListener("statechange", () => worker.state === "activated" && location.reload());
  worker.postMessage("take_over" satisfies WorkerRequest);
  setTimeout(() => location.reload(), TAKE_OVER_WITHIN);
}
