/** Keeps the field app on the phone, so that it starts with no signal. See `phone/updates.ts` for the page's side. */
import type { WorkerRequest } from "./phone/worker-request";

// Both are given by build.mjs.
declare const CACHED_FILES: string[];
declare const APP_VERSION: string;

// TypeScript cannot load its types for workers beside those for pages, so here is the little that is used.
interface Extendable {
  waitUntil(work: Promise<unknown>): void;
}
interface WorkerEvents {
  install: Extendable;
  activate: Extendable;
  fetch: { request: Request; respondWith(response: Promise<Response>): void };
  message: Extendable & MessageEvent<WorkerRequest>;
}
declare const self: {
  addEventListener<Name extends keyof WorkerEvents>(name: Name, listener: (event: WorkerEvents[Name]) => void): void;
  skipWaiting(): Promise<void>;
  clients: { claim(): Promise<void> };
};

const PREFIX = "umpire-";
const CACHE = PREFIX + APP_VERSION;
const PATHS = ["/", "/manifest.webmanifest", "/api/v1/rulebooks/tmhs/reference", ...CACHED_FILES];
const SCRIPT = CACHED_FILES[0] as string;
/** Marks a cache whose version has been in use, as against one that was fetched and then overtaken. */
const ACTIVATED = "/activated";

/** A hotspot's login page answers 200 to anything, and a server in mid-upgrade may give another version's page. */
async function isGenuine(path: string, response: Response): Promise<boolean> {
  if (!response.ok || response.redirected) return false;
  if (path === "/") return (await response.clone().text()).includes(SCRIPT);
  return !response.headers.get("Content-Type")?.includes("text/html");
}

async function missingPaths(): Promise<string[]> {
  const kept = await (await caches.open(CACHE)).keys();
  return PATHS.filter((path) => !kept.some(({ url }) => new URL(url).pathname === path));
}

/** Fails unless every file is kept. Those that did come stay, so that a bad link gets there in the end. */
async function fillCache(): Promise<void> {
  const cache = await caches.open(CACHE);
  const keep = async (path: string) => {
    const response = await fetch(path, { cache: "no-cache" });
    if (!(await isGenuine(path, response))) throw new Error(`${path} did not come from the Umpire server.`);
    await cache.put(path, response);
  };
  const results = await Promise.allSettled((await missingPaths()).map(keep));
  const failure = results.find((result) => result.status === "rejected");
  if (failure) throw failure.reason;
}

/** The version before this one stays, since a tab that is still open may yet load one of its screens. */
async function dropOldCaches(): Promise<void> {
  const others = (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== CACHE);
  const whole = await Promise.all(others.map(async (name) => (await caches.open(name)).match(ACTIVATED)));
  const previous = others.findLast((_, index) => whole[index]);
  await Promise.all(others.filter((name) => name !== previous).map((name) => caches.delete(name)));
  await (await caches.open(CACHE)).put(ACTIVATED, new Response());
}

async function answer(request: Request, path: string): Promise<Response> {
  const options = { ignoreVary: true };
  const kept = await caches.match(path, PATHS.includes(path) ? { ...options, cacheName: CACHE } : options);
  return kept ?? fetch(request);
}

async function reportVersion(port: MessagePort | undefined): Promise<void> {
  const whole = (await missingPaths()).length === 0;
  port?.postMessage(whole ? APP_VERSION : null);
  if (!whole) await fillCache().catch(() => {});
}

self.addEventListener("install", (event) => event.waitUntil(fillCache()));

self.addEventListener("activate", (event) => event.waitUntil(dropOldCaches().then(() => self.clients.claim())));

self.addEventListener("fetch", (event) => {
  const { origin, pathname } = new URL(event.request.url);
  const ours = origin === location.origin && (PATHS.includes(pathname) || pathname.startsWith("/static/"));
  if (ours && event.request.method === "GET") event.respondWith(answer(event.request, pathname));
});

self.addEventListener("message", (event) => {
  event.waitUntil(event.data === "take_over" ? self.skipWaiting() : reportVersion(event.ports[0]));
});
