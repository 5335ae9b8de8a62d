/** Caches the field app and the tabletop page, so that they start offline. `phone/updates.ts` is the page's side. */
import type { WorkerRequest } from "./phone/worker-request";
import { PythonFiles } from "./tabletop/python/files";

declare const self: ServiceWorkerGlobalScope;
// These are given by build.mjs. Their paths are relative to this file.
declare const CACHED_FILES: string[];
/** Each page, and the script that it must name. */
declare const PAGES: Record<string, string>;
declare const APP_VERSION: string;

const urlOf = (path: string) => new URL(path, location.href).href;
const ROOT = urlOf("./");
/** An origin's caches are shared by every copy of the app on it, so a name holds the copy's address. */
const PREFIX = `umpire ${ROOT} app `;
const CACHE = PREFIX + APP_VERSION;
const SCRIPT_OF_PAGE = new Map(Object.entries(PAGES).map(([page, script]) => [urlOf(page), script]));
const URLS = [...SCRIPT_OF_PAGE.keys(), ...CACHED_FILES.map(urlOf)];
/** Marks a cache whose version has been used, unlike one that was superseded while it waited. */
const ACTIVATED = urlOf("activated");
/** A 1.0 page that is still open reads this from its own cache. */
const OLD_REFERENCE = urlOf("api/v1/rulebooks/tmhs/reference");

/** A browser abandons an installation that takes five minutes. */
const PYTHON_WITHIN = 120_000;
const python = new PythonFiles(ROOT);

/** 1.0 ran only at the top of an origin, and left the address out. */
const isOwnCache = (name: string) => name.startsWith(PREFIX) || (ROOT === urlOf("/") && name.startsWith("umpire-"));

/** A captive portal answers 200 to anything, and a host in mid-upgrade may send another version's page. */
async function isGenuine(url: string, response: Response): Promise<boolean> {
  if (!response.ok) return false;
  const script = SCRIPT_OF_PAGE.get(url);
  if (script) return (await response.clone().text()).includes(script);
  // Some hosts call every type that they do not know HTML.
  if (!response.headers.get("Content-Type")?.includes("text/html")) return true;
  return !/^\s*</.test(await response.clone().text());
}

async function missingUrls(): Promise<string[]> {
  const cached = await (await caches.open(CACHE)).keys();
  return URLS.filter((wanted) => !cached.some(({ url }) => url === wanted));
}

/** Fails unless every file is cached. Those that did arrive stay, so that the next attempt has less to fetch. */
async function fillCache(): Promise<void> {
  const cache = await caches.open(CACHE);
  const download = async (url: string) => {
    const response = await fetch(url, { cache: "no-cache" });
    if (!(await isGenuine(url, response))) throw new Error(`${url} is not a file of this version of Umpire.`);
    // A browser refuses to open a page from a response that is marked as redirected.
    await cache.put(url, response.redirected ? new Response(response.body, response) : response);
  };
  const results = await Promise.allSettled((await missingUrls()).map(download));
  const failure = results.find((result) => result.status === "rejected");
  if (failure) throw failure.reason;
}

/** For a user who downloaded the tabletop's rules. If this fails, the update goes on and that page fetches them. */
async function updatePython(): Promise<void> {
  if (!(await python.areWanted())) return;
  const stop = new AbortController();
  setTimeout(() => stop.abort(), PYTHON_WITHIN);
  await python.download(stop).catch(() => {});
}

/** A tab that is still open may yet load a screen of its own version. With one tab, that is the version before this. */
async function dropOldCaches(): Promise<void> {
  const others = (await caches.keys()).filter((name) => isOwnCache(name) && name !== CACHE);
  const activated = await Promise.all(others.map(async (name) => (await caches.open(name)).match(ACTIVATED)));
  const used = others.filter((_, index) => activated[index]);
  const alone = (await self.clients.matchAll()).length <= 1;
  const kept = alone ? used.slice(-1) : used;
  if (alone) await python.removeOutdated();
  await Promise.all(others.filter((name) => !kept.includes(name)).map((name) => caches.delete(name)));
  await (await caches.open(CACHE)).put(ACTIVATED, new Response());
}

async function respond(request: Request, url: string): Promise<Response> {
  const options = { ignoreVary: true };
  const cached = await caches.match(url, URLS.includes(url) ? { ...options, cacheName: CACHE } : options);
  return cached ?? fetch(request);
}

async function reportVersion(port: MessagePort | undefined): Promise<void> {
  const complete = (await missingUrls()).length === 0;
  port?.postMessage(complete ? APP_VERSION : null);
  if (!complete) await fillCache().catch(() => {});
}

self.addEventListener("install", (event) => event.waitUntil(fillCache().then(updatePython)));

self.addEventListener("activate", (event) => event.waitUntil(dropOldCaches().then(() => self.clients.claim())));

self.addEventListener("fetch", (event) => {
  if (event.request.method !== "GET") return;
  const { origin, pathname, hash } = new URL(event.request.url);
  const url = origin + pathname.replace(/\/index\.html$/, "/");
  if (SCRIPT_OF_PAGE.has(`${url}/`)) event.respondWith(Response.redirect(`${url}/${hash}`));
  else if (URLS.includes(url) || url.startsWith(`${ROOT}static/`) || url === OLD_REFERENCE) {
    event.respondWith(respond(event.request, url));
  }
});

self.addEventListener("message", (event) => {
  event.waitUntil(
    event.data === ("take_over" satisfies WorkerRequest) ? self.skipWaiting() : reportVersion(event.ports[0]),
  );
});
