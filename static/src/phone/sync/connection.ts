import type { Setup } from "../../battle/core/setup";
import { isObject } from "../../lib/json";
import type { EventStore } from "../storage/event-store";
import { type Call, Server, SyncProblem } from "./api-client";

/** The server counts a key that does not fit as a wrong guess, against every phone on the hotspot. */
const TRY_KEY_EVERY = 15 * 60_000;

type Check = (reply: Record<string, unknown>) => boolean;

export const isSetupOf =
  (event: string): Check =>
  (reply) =>
    isObject(reply.event) && reply.event.id === event;

const stranger = () =>
  new SyncProblem("unknown_event", "This server does not know this phone's event. Its records are safe on the phone.");

/** Requests to an event's routes in this phone's name. */
export class Connection {
  readonly #server: Server;
  #keyRefusedAt = -Infinity;

  constructor(private readonly store: EventStore) {
    this.#server = new Server(store.platform);
  }

  ask<Reply>(call: Call, wellFormed: Check): Promise<Reply> {
    return this.#askWithToken(call, (reply) => reply.event === this.store.event && wellFormed(reply));
  }

  setup(): Promise<Setup> {
    return this.#askWithToken({ method: "GET", path: "/setup" }, isSetupOf(this.store.event));
  }

  tryKeyAgain(): void {
    this.#keyRefusedAt = -Infinity;
  }

  #send<Reply>(call: Call, genuine: Check): Promise<Reply> {
    return this.#server.ask({ ...call, path: `/events/${encodeURIComponent(this.store.event)}${call.path}` }, genuine);
  }

  async #askWithToken<Reply>(call: Call, genuine: Check): Promise<Reply> {
    const { token } = this.store.meta;
    try {
      if (token !== null) return await this.#send({ ...call, token }, genuine);
    } catch (error) {
      if (!(error instanceof SyncProblem && error.code === "unknown_token")) throw error;
    }
    return this.#send({ ...call, token: await this.#newToken() }, genuine);
  }

  /** A spare phone has no token, and a restored server may have forgotten one. The phone's key gets it another. */
  async #newToken(): Promise<string> {
    const { store } = this;
    const { key, identity } = store.meta;
    if (store.platform.steadyClock() - this.#keyRefusedAt < TRY_KEY_EVERY) throw stranger();
    const { token } = await this.#send<{ token: string }>(
      { method: "POST", path: "/tokens", body: { device: identity.device, key, name: identity.name || undefined } },
      (reply) => reply.event === store.event && typeof reply.token === "string",
    ).catch((error: SyncProblem) => {
      if (!["unknown_token", "unknown_event", "refused"].includes(error.code)) throw error;
      this.#keyRefusedAt = store.platform.steadyClock();
      throw stranger();
    });
    await store.change(({ meta }) => {
      if (meta.identity.device === identity.device) meta.token = token;
    });
    return token;
  }
}
