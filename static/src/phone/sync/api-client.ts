import { isObject, type Json } from "../../lib/json";
import { orNull } from "../../lib/or-null";
import type { Platform } from "../platform";
import { isMixedContent } from "./address";
import { revoked, SyncProblem } from "./problem";

const MIN_TIMEOUT = 8_000;
const MAX_TIMEOUT = 64_000;
/** Enough for 2 MB at 7 kB a second. */
const DOWNLOAD_TIMEOUT = 300_000;

const OUT_OF_REACH = "The server is out of reach.";
const MAY_BE_BLOCKED = "The server is out of reach, or this browser forbids the app to call a plain-http address.";

const notTheServer = () =>
  new SyncProblem("login_page", "Something other than the Umpire server answered. The Wi-Fi may want you to log in.");

function problemIn(status: number, reply: unknown): SyncProblem {
  const message = isObject(reply) && typeof reply.message === "string" ? reply.message : null;
  if (status === 429 && message) return new SyncProblem("busy", message);
  if (status >= 500 && status !== 511) return new SyncProblem("busy", "The server cannot answer just now.");
  if (!isObject(reply) || message === null) {
    return status === 413 ? new SyncProblem("refused", "That is too large for the server.") : notTheServer();
  }
  if (reply.code === "revoked") return revoked();
  if (status === 401) return new SyncProblem("unknown_token", message);
  return new SyncProblem(status === 404 || status === 403 ? "unknown_event" : "refused", message);
}

/** Says whether a reply came from the Umpire server, because a captive portal answers 200 to anything. */
export type ReplyCheck = (reply: Json) => boolean;

export interface ApiRequest {
  method: "GET" | "POST" | "PUT";
  path: string;
  /** The server's address. The default is the app's own. */
  server?: string;
  token?: string | null;
  body?: unknown;
}

export interface Download {
  type: string;
  bytes: ArrayBuffer;
}

/** Calls the API with a timeout. It ignores `navigator.onLine`, which is often wrong. */
export class ApiClient {
  /** Doubles after each request that runs out of time, so that a slow link still gets a large page through. */
  #timeout = MIN_TIMEOUT;

  constructor(private readonly platform: Platform) {}

  async request<Reply>(request: ApiRequest, isGenuine: ReplyCheck): Promise<Reply> {
    const { status, text } = await this.#send(request, this.#timeout, async (reply) => ({
      status: reply.status,
      text: await reply.text(),
    }));
    const reply = orNull<unknown>(() => JSON.parse(text));
    if (status >= 300) throw problemIn(status, reply);
    if (!isObject(reply) || !isGenuine(reply)) throw notTheServer();
    return reply as Reply;
  }

  /** A file. The caller must check it, because a captive portal answers 200 to anything. */
  download(request: ApiRequest): Promise<Download> {
    const read = async (reply: Response) => ({
      type: reply.headers.get("Content-Type") ?? "",
      bytes: await reply.arrayBuffer(),
    });
    return this.#send(request, DOWNLOAD_TIMEOUT, read);
  }

  async #send<T>(
    { method, path, server = "", token, body }: ApiRequest,
    timeout: number,
    read: (reply: Response) => Promise<T>,
  ): Promise<T> {
    const abort = new AbortController();
    const cancel = this.platform.after(timeout, () => abort.abort());
    const headers: Record<string, string> = token ? { Authorization: `Bearer ${token}` } : {};
    if (body) headers["Content-Type"] = "application/json";
    try {
      const options = { method, headers, body: JSON.stringify(body), signal: abort.signal };
      const response = await this.platform.fetch(`${server}/api/v1${path}`, { ...options, cache: "no-store" });
      const content = await read(response);
      this.#timeout = Math.max(MIN_TIMEOUT, this.#timeout * 0.9);
      return content;
    } catch {
      if (abort.signal.aborted) this.#timeout = Math.min(MAX_TIMEOUT, this.#timeout * 2);
      throw new SyncProblem(
        "offline",
        isMixedContent(this.platform.app.origin, server) ? MAY_BE_BLOCKED : OUT_OF_REACH,
      );
    } finally {
      cancel();
    }
  }
}
