/** Caches the field app, so that it starts offline. See `phone/updates.ts` for the page's side. */
import type { WorkerRequest } from "./phone/worker-request";

declare const self: ServiceWorkerGlobalScope;
// Both are given by build.mjs.
declare const CACHED_FILES: string[];
declare const APP_VERSION: string;

const PREFIX = "umpire-";
const CACHE = PREFIX + APP_VERSION;
const PATHS = ["/", "/manifest.webmanifest", "/api/v1/rulebooks/tmhs/reference", ...CACHED_FILES];
const SCRIPT = CACHED_FILES[0] as string;
/** Marks a cache whose version has been used, unlike one that was superseded while it waited. */
const ACTIVATED = "/activated";

/** A captive portal answers 200 to anything, and a server in mid-upgrade may send another version's page. */
async function isGenuine(path: string, response: Response): Promise<boolean> {
  if (!response.ok || response.redirected) return false;
  if (path === "/") return (await response.clone().text()).includes(SCRIPT);
  return !response.headers.get("Content-Type")?.includes("text/html");
}

async function missingPaths(): Promise<string[]> {
  const cached = await (await caches.open(CACHE)).keys();
  return PATHS.filter((path) => !cached.some(({ url }) => new URL(url).pathname === path));
}

/** Fails unless every file is cached. Those that did arrive stay, so that the next attempt has less to fetch. */
async function fillCache(): Promise<void> {
  const cache = await caches.open(CACHE);
  const download = async (path: string) => {
    const response = await fetch(path, { cache: "no-cache" });
    if (!(await isGenuine(path, response))) throw new Error(`${path} did not come from the Umpire server.`);
    await cache.put(path, response);
  };
  const results = await Promise.allSettled((await missingPaths()).map(download));
  const failure = results.find((result) => result.status === "rejected");
  if (failure) throw failure.reason;
}

/** The version before this one stays, since a tab that is still open may yet load one of its screens. */
async function dropOldCaches(): Promise<void> {
  const others = (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== CACHE);
  const activated = await Promise.all(others.map(async (name) => (await caches.open(name)).match(ACTIVATED)));
  const previous = others.findLast((_, index) => activated[index]);
  await Promise.all(others.filter((name) => name !== previous).map((name) => caches.delete(name)));
  await (await caches.open(CACHE)).put(ACTIVATED, new Response());
}

async function respond(request: Request, path: string): Promise<Response> {
  const options = { ignoreVary: true };
  const cached = await caches.match(path, PATHS.includes(path) ? { ...options, cacheName: CACHE } : options);
  return cached ?? fetch(request);
}

async function reportVersion(port: MessagePort | undefined): Promise<void> {
  const complete = (await missingPaths()).length === 0;
  port?.postMessage(complete ? APP_VERSION : null);
  if (!complete) await fillCache().catch(() => {});
}

self.addEventListener("install", (event) => event.waitUntil(fillCache()));

self.addEventListener("activate", (event) => event.waitUntil(dropOldCaches().then(() => self.clients.claim())));

self.addEventListener("fetch", (event) => {
  const { origin, pathname } = new URL(event.request.url);
  const ours = origin === location.origin && (PATHS.includes(pathname) || pathname.startsWith("/static/"));
  if (ours && event.request.method === "GET") event.respondWith(respond(event.request, pathname));
});

self.addEventListener("message", (event) => {
  event.waitUntil(
    event.data === ("take_over" satisfies WorkerRequest) ? self.skipWaiting() : reportVersion(event.ports[0]),
  );
});
