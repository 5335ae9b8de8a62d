/** Starts an event with no server, and changes its setup. Error messages are shown to the user. */

import { bytesToHex } from "@noble/hashes/utils.js";
import type { LocalEditing, Setup } from "../../battle";
import { browser } from "../browser";
import { enrol } from "../enrolment";
import { Phone } from "../phone";
import type { Platform } from "../platform";
import { openDatabase } from "../storage/database";
import type { Change } from "../storage/event-store";
import { partKeys } from "../sync/lost-setup";
import { eventIdOf, setupSignature } from "./event-key";
import { checkSetup } from "./setup-check";
import { APP_BOOK } from "./setup-parts";
import { mayEditSetup, STARTER } from "./starter";

/** The editor's plans are the event's, whatever it may have missed. */
function signed({ plans_outdated: _, ...setup }: Setup, local: LocalEditing, eventKey: string): Setup {
  checkSetup(setup);
  return { ...setup, local: { ...local, signature: setupSignature({ ...setup, local }, eventKey) } };
}

/** Takes what `newSetup` gives. The phone becomes the event's first referee, and keeps any other event that it has. */
export async function startEvent(draft: Setup, ownName = "", platform: Platform = browser()): Promise<Phone> {
  const key = bytesToHex(platform.randomBytes(32));
  const event = eventIdOf(key);
  const post = { role: "referee", ccp: null, name: ownName.trim().slice(0, 60) || "Referee" } as const;
  const devices = [{ id: STARTER, ...post, revoked: false }];
  const editing = { editor: STARTER, term: 0, since: { term: 0, revision: 0 } };
  const setup = signed({ ...draft, event: { ...draft.event, id: event }, devices }, editing, key);
  const credentials = {
    identity: { event, device: STARTER, ...post },
    key,
    eventKey: key,
    local: true,
    token: null,
    setup,
    setupOrigin: { epoch: null, at: platform.wallClock(), direct: false },
  };
  // This phone's clock is the event's time, which the phones that join it adopt.
  const store = await enrol(await openDatabase(platform), platform, credentials, ({ meta }) => {
    meta.clock = { ...meta.clock, checked: true };
  });
  return Phone.start(store);
}

/**
 * `edit` changes a copy of the latest setup in place. It must be synchronous, and may run twice.
 * If it throws, or leaves the setup invalid, nothing is stored.
 */
export function editSetup(phone: Phone, edit: (setup: Setup) => void): Promise<void> {
  return phone.store.change((change) => {
    const { meta, setup: before } = change;
    const { local, eventKey } = editingRights(change);
    if (!mayEditSetup(phone)) throw new Error("Another phone makes the changes to this event.");
    const setup: Setup = { ...JSON.parse(JSON.stringify(before)), ...APP_BOOK };
    edit(setup);
    const present = new Set(partKeys(setup));
    setup.deleted = [...new Set([...(before.deleted ?? []), ...partKeys(before)])].filter((key) => !present.has(key));
    refuseIfUsed(phone, new Set(partKeys(before).filter((key) => !present.has(key))));
    setup.scenarios.sort((one, other) => one.starts_at - other.starts_at);
    change.setup = signed({ ...setup, revision: before.revision + 1 }, local, eventKey);
    meta.setupOrigin = { ...meta.setupOrigin, at: meta.wallClock + meta.clock.offset };
  });
}

/** For when the editing phone is lost or replaced. The other phones learn of it by relay. */
export function takeOverEditing({ store }: Phone): Promise<void> {
  return store.change((change) => {
    const { meta, setup } = change;
    const { local, eventKey } = editingRights(change);
    if (local.editor === meta.identity.device) return;
    const term = Math.max(local.term + 1, meta.wallClock + meta.clock.offset);
    const editing = { editor: meta.identity.device, term, since: { term: local.term, revision: setup.revision } };
    change.setup = signed({ ...setup, revision: setup.revision + 1 }, editing, eventKey);
  });
}

function editingRights({ meta, setup: { local } }: Change) {
  if (!meta.local || !local) throw new Error("This event is on a server. Change it at the organiser's desk.");
  if (!meta.eventKey) throw new Error("Only a referee's phone can change this event.");
  return { local, eventKey: meta.eventKey };
}

function refuseIfUsed({ actions }: Phone, removed: ReadonlySet<string>): void {
  for (const [field, what] of Object.entries({ scenario: "scenario", ccp: "CCP", side: "side" })) {
    if (removed.size && actions.some((action) => removed.has(`${field}:${action[field as "scenario"]}`)))
      throw new Error(`That ${what} has records in the log, so it cannot be removed.`);
  }
}
