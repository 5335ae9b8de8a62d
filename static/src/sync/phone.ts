import { browser } from "./browser";
import { type Database, type Identity, openDatabase } from "./database";
import { Phone } from "./field-phone";
import { Notebook } from "./notebook";
import type { Platform } from "./platform";

export type { Status } from "./field-phone";
export type { Identity, Phone };

/** Null until the phone has joined an event. It needs no network. */
export async function openPhone(platform: Platform = browser()): Promise<Phone | null> {
  const database = await openDatabase(platform);
  const event = await chosenEvent(database);
  return event === undefined ? null : Phone.start(await Notebook.open(database, event, platform));
}

async function chosenEvent(database: Database): Promise<string | undefined> {
  const [practice, event] = await Promise.all([database.get("choices", "practice"), database.get("choices", "event")]);
  return practice ?? event;
}
