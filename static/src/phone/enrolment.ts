import type { Setup } from "../battle/core/setup";
import { UNCHECKED_CLOCK } from "./clock/offset";
import type { Platform } from "./platform";
import { type Cover, type Database, type Identity, PRACTICE, type SetupOrigin } from "./storage/database";
import { type Change, Notebook } from "./storage/event-store";

/** All that makes a phone one of an event's staff, whether the server or another phone gave it. */
export interface Appointment {
  identity: Identity;
  key: string;
  token: string | null;
  setup: Setup;
  setupOrigin: SetupOrigin;
}

function firstCover({ setup: _, ...appointment }: Appointment, platform: Platform): Cover {
  return {
    ...appointment,
    version: 1,
    setupVersion: 1,
    revoked: false,
    counts: {},
    epoch: null,
    cursor: null,
    syncedAt: null,
    owing: false,
    clock: UNCHECKED_CLOCK,
    wallClock: Math.round(platform.wallClock()),
  };
}

/** Opens the event's notebook under a new appointment, and makes it the one in use. Records already in it stay. */
export async function enrol(
  database: Database,
  platform: Platform,
  appointment: Appointment,
  also: (change: Change, notebook: Notebook) => void,
): Promise<Notebook> {
  const { identity, key, token } = appointment;
  const creation = database.transaction(["covers", "setups"], "readwrite");
  if (!(await creation.objectStore("covers").count(identity.event))) {
    await creation.objectStore("covers").put(firstCover(appointment, platform), identity.event);
    await creation.objectStore("setups").put(appointment.setup, identity.event);
  }
  await creation.done;
  const notebook = await Notebook.open(database, identity.event, platform);
  await notebook.change((change) => {
    const { cover } = change;
    // Another role is shown another view of the log and the roster, so both are fetched afresh.
    if (cover.identity.role !== identity.role) {
      Object.assign(cover, { cursor: null, setupOrigin: { ...cover.setupOrigin, direct: false } });
    }
    Object.assign(cover, { identity, key, token, revoked: false });
    also(change, notebook);
  });
  await choose(database, identity.event);
  return notebook;
}

export async function choose(database: Database, event: string): Promise<void> {
  if (event === PRACTICE) return void (await database.put("choices", PRACTICE, "practice"));
  await database.put("choices", event, "event");
  await database.delete("choices", "practice");
}
