import { type DBSchema, type IDBPDatabase, type IDBPTransaction, wrap } from "idb";
import type { Setup } from "../../battle/core/setup";
import type { Role } from "../../generated/actions";
import type { ClockState } from "../clock/offset";
import type { Platform } from "../platform";
import type { Page } from "./pages";

/** Stands in for an event's id, so that practice has a store of its own. */
export const PRACTICE = "practice";

export interface Identity {
  event: string;
  device: string;
  role: Role;
  ccp: string | null;
  name: string;
}

/** What the phone knows about its place in one event. It is small, and rewritten by every change. */
export interface EventMeta {
  /** Grows with every change, so that a tab can tell what another has written since it last looked. */
  version: number;
  identity: Identity;
  key: string;
  /** Null on a phone that took over a post and has yet to meet the server. */
  token: string | null;
  revoked: boolean;
  /** The last server to answer did not know the event. */
  eventUnknown?: boolean;
  /** The last running count of each device that this phone has been. */
  counts: Record<string, number>;
  epoch: string | null;
  cursor: string | null;
  syncedAt: number | null;
  /** Whether anything may be waiting to go up, for when another event is in use and this log is not loaded. */
  owing: boolean;
  clock: ClockState;
  /** The wall clock at the last change. Finding it earlier on opening means that it was put back. */
  wallClock: number;
  setupVersion: number;
  /** The epoch in which the server gave the setup, when, and whether to this very phone. */
  setupOrigin: SetupOrigin;
}

export interface SetupOrigin {
  epoch: string | null;
  at: number;
  direct: boolean;
}

interface Schema extends DBSchema {
  covers: { key: string; value: EventMeta };
  setups: { key: string; value: Setup };
  pages: {
    key: [string, number];
    value: Page & { event: string; version: number };
    indexes: { version: [string, number] };
  };
  checkpoints: { key: [string, string]; value: string };
  /** The event in use, and whether practice is laid over it. */
  choices: { key: "event" | "practice"; value: string };
  /** Ballast, dropped when storage fills so that the marshal can carry on. */
  reserve: { key: number; value: Uint8Array };
}

export type Database = IDBPDatabase<Schema>;
export type Transaction<Mode extends IDBTransactionMode> = IDBPTransaction<
  Schema,
  ("covers" | "setups" | "pages")[],
  Mode
>;

export async function openDatabase(platform: Platform): Promise<Database> {
  const request = platform.indexedDB.open("umpire", 1);
  request.addEventListener("upgradeneeded", () => {
    const stores = request.result;
    for (const name of ["covers", "setups", "checkpoints", "choices", "reserve"]) stores.createObjectStore(name);
    stores.createObjectStore("pages", { keyPath: ["event", "number"] }).createIndex("version", ["event", "version"]);
  });
  try {
    return (await wrap(request)) as Database;
  } catch (cause) {
    throw new Error("This browser will not let the app store anything. Leave private browsing, or free some space.", {
      cause,
    });
  }
}

/** Every key that starts with this event. */
export const keysOf = (event: string) => IDBKeyRange.bound([event], [event, []]);

/** Sets aside a megabyte, about 2,500 records. The bytes are random because browsers compress what they store. */
export async function layReserve(database: Database, platform: Platform): Promise<void> {
  if (await database.count("reserve")) return;
  const ballast = new Uint8Array(1 << 20);
  for (let at = 0; at < ballast.length; at += 1 << 16) ballast.set(platform.randomBytes(1 << 16), at);
  await database.put("reserve", ballast, 0);
}

/** Drops all that can be done without. */
export async function makeRoom(database: Database): Promise<void> {
  await database.clear("reserve");
  await database.clear("checkpoints");
}
