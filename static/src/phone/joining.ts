/** Joins an event, or switches between joined events. Error messages are shown to the user. */

import { isReferee, type Role, type Setup } from "../battle";
import { isObject } from "../lib/json";
import { browser } from "./browser";
import { afterServerTime } from "./clock/comparison";
import { choose, enrol } from "./enrolment";
import { addressSignature } from "./local/event-key";
import { loadSync, Phone } from "./phone";
import type { Platform } from "./platform";
import { type EventMeta, openDatabase, PRACTICE } from "./storage/database";
import { EventStore } from "./storage/event-store";
import { ApiClient } from "./sync/api-client";
import { isSetupOf, SETUP_PATH, sendSetup } from "./sync/connection";
import { replaceSetup } from "./sync/lost-setup";
import type { SyncProblem } from "./sync/problem";

interface JoinReply {
  event: string;
  token: string;
  key: string;
  device: { id: string; name: string; role: Role; ccp: string | null };
  now: number;
}

/** Joining again, or joining another event, keeps every record that the phone holds. `server` is an address. */
export async function join(
  code: string,
  name: string,
  platform: Platform = browser(),
  server?: string,
): Promise<Phone> {
  const database = await openDatabase(platform);
  const api = new ApiClient(platform);
  // Fetched now, while there is a signal. If that fails, the phone's status says so.
  await loadSync().catch(() => {});
  const asked = platform.wallClock();
  const { event, token, key, device, now } = await api.request<JoinReply>(
    { method: "POST", path: "/join", server, body: { code, name: name.trim() || undefined } },
    (reply) => typeof reply.event === "string" && typeof reply.key === "string" && isObject(reply.device),
  );
  const slack = Math.abs(platform.wallClock() - asked) / 2;
  const measured = Math.round(now - asked - slack);
  const eventKey = (await database.get("covers", event))?.eventKey;
  // The phone may hold changes that were made before the event had a server. A revoked phone's do not count.
  if (eventKey && (await database.get("setups", event))?.local) {
    await sendSetup(api, await EventStore.open(database, event, platform), server).catch((error: SyncProblem) => {
      if (error.code !== "revoked") throw error;
    });
  }
  const setup = await api.request<Setup>(
    { method: "GET", path: `/events/${event}${SETUP_PATH}`, server, token },
    isSetupOf(event),
  );
  const identity = { event, device: device.id, role: device.role, ccp: device.ccp, name: device.name };
  const setupOrigin = { epoch: null, at: now, direct: true };
  const store = await enrol(database, platform, { identity, key, token, setup, setupOrigin }, (change) => {
    replaceSetup(change, setup);
    change.meta.server = addressOf(server, eventKey, platform);
    Object.assign(change.meta, { local: false, eventKey: isReferee(device.role) ? eventKey : undefined });
    change.meta.clock = afterServerTime(change.meta.clock, measured, slack);
  });
  return Phone.start(store);
}

/** A phone that holds the event's key signs the address, so that other referees' phones follow it there. */
function addressOf(server: string | undefined, eventKey: string | undefined, { app }: Platform): EventMeta["server"] {
  const address = server ?? app.origin;
  if (eventKey) return { address, signature: addressSignature(address, eventKey) };
  return server === undefined ? undefined : { address };
}

export interface JoinedEvent {
  event: string;
  name: string;
  unsent: number;
  rejected: number;
}

/** The events that this phone has joined, except the current one. */
export async function listEvents(platform: Platform = browser()): Promise<JoinedEvent[]> {
  const database = await openDatabase(platform);
  const inUse = [PRACTICE, await database.get("choices", "event")];
  const events = (await database.getAllKeys("covers")).filter((event) => !inUse.includes(event));
  return Promise.all(
    events.map(async (event) => {
      const { setup, log, meta } = await EventStore.open(database, event, platform);
      const [unsent, rejected] = [meta.local ? 0 : log.unsent(meta.epoch).length, log.rejected(meta.epoch).length];
      return { event, name: setup.event.name, unsent, rejected };
    }),
  );
}

export async function switchEvent(event: string, platform: Platform = browser()): Promise<Phone> {
  const database = await openDatabase(platform);
  const store = await EventStore.open(database, event, platform);
  await choose(database, event);
  return Phone.start(store);
}
