import { isObject } from "../../lib/json";
import type { Platform } from "../platform";

export type ProblemCode =
  "offline" | "login_page" | "busy" | "revoked" | "unknown_token" | "unknown_event" | "refused" | "storage";

/** Why the phone could not sync, in words fit to show. */
export class SyncProblem extends Error {
  constructor(
    readonly code: ProblemCode,
    message: string,
  ) {
    super(message);
  }
}

const SHORTEST_PATIENCE = 8_000;
const LONGEST_PATIENCE = 64_000;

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

export const revoked = () =>
  new SyncProblem(
    "revoked",
    "This phone, or the one that gave it its post, is revoked. Its records are safe: ask the organiser to reinstate it.",
  );

export interface Call {
  method: "GET" | "POST" | "PUT";
  path: string;
  token?: string | null;
  body?: unknown;
}

/** The API over a bad link. `navigator.onLine` lies, so the only test of the network is to ask. */
export class Server {
  /** Doubles after each request that runs out of time, so that a slow link still gets a large page through. */
  #patience = SHORTEST_PATIENCE;

  constructor(private readonly platform: Platform) {}

  /** `genuine` says whether a reply is the server's, since a hotspot answers 200 to anything. */
  async ask<Reply>(call: Call, genuine: (reply: Record<string, unknown>) => boolean): Promise<Reply> {
    const { status, text } = await this.#send(call);
    let reply: unknown;
    try {
      reply = JSON.parse(text);
    } catch {
      reply = null;
    }
    if (status >= 300) throw problemIn(status, reply);
    if (!isObject(reply) || !genuine(reply)) throw notTheServer();
    return reply as Reply;
  }

  async #send({ method, path, token, body }: Call): Promise<{ status: number; text: string }> {
    const abandon = new AbortController();
    const cancel = this.platform.after(this.#patience, () => abandon.abort());
    const headers: Record<string, string> = token ? { Authorization: `Bearer ${token}` } : {};
    if (body) headers["Content-Type"] = "application/json";
    try {
      const request = { method, headers, body: JSON.stringify(body), signal: abandon.signal };
      const response = await this.platform.fetch(`/api/v1${path}`, { ...request, cache: "no-store" });
      const text = await response.text();
      this.#patience = Math.max(SHORTEST_PATIENCE, this.#patience * 0.9);
      return { status: response.status, text };
    } catch {
      if (abandon.signal.aborted) this.#patience = Math.min(LONGEST_PATIENCE, this.#patience * 2);
      throw new SyncProblem("offline", "The server is out of reach.");
    } finally {
      cancel();
    }
  }
}
