import { browser } from "./browser";
import { Phone } from "./phone";
import type { Platform } from "./platform";
import { type Database, type Identity, openDatabase } from "./storage/database";
import { EventStore } from "./storage/event-store";

export type { Status } from "./phone";
export type { Identity, Phone };

/** Null until the phone has joined an event. It needs no network. */
export async function openPhone(platform: Platform = browser()): Promise<Phone | null> {
  const database = await openDatabase(platform);
  const event = await chosenEvent(database);
  return event === undefined ? null : Phone.start(await EventStore.open(database, event, platform));
}

async function chosenEvent(database: Database): Promise<string | undefined> {
  const [practice, event] = await Promise.all([database.get("choices", "practice"), database.get("choices", "event")]);
  return practice ?? event;
}
