/** What one phone gives another, by QR code or as a file. */

import { type Device, isReferee, isUnsafeOnOldApp, type KeptColumn, publicForm, type Setup } from "../../battle";
import { isObject } from "../../lib/json";
import { orNull } from "../../lib/or-null";
import type { SetupVersion } from "../local/relayed";
import type { SignedRecord } from "../records";
import type { EventMeta, SetupOrigin } from "../storage/database";
import type { EventStore } from "../storage/event-store";
import { isWithheld } from "../storage/log";
import { forAnyApp } from "./old-apps";
import { type PackedPlans, packPlans } from "./plans";
import { type Extent, select } from "./selection";

const FORMAT = "umpire-records";

export interface Bundle extends PackedPlans {
  format: typeof FORMAT;
  version: 1;
  event: string;
  records: SignedRecord[];
  /** The plan's records and incidents' spots, for a referee or the desk. The app of release 1.0 ignores this. */
  plan_records?: SignedRecord[];
  /** The public forms of confidential records. They are kept apart because the server has no use for them. */
  withheld?: string[];
  /** The ids of those that the server has yet to get in full, as far as the sender knows. */
  undelivered?: string[];
  /** Which setup the sender has, whether or not it is enclosed. */
  edition?: SetupOrigin & SetupVersion & { confidential: boolean };
  /** The rulebook and the kinds are most of a setup, so they go only to a phone that has none. */
  setup?: Omit<Setup, "rulebook" | "kinds" | "objections"> & Partial<Setup>;
  /** For a spare phone: the device that it is to be. */
  post?: { device: string; key: string };
  /** The kept columns of that post. They are outside `setup`, which the app of release 1.0 passes on to anyone. */
  columns?: KeptColumn[];
  /** For a referee or a server: the key of an event that a phone started. */
  event_key?: string;
  /** While the setup is one that a phone made: the sender's device id, and the staff that it knows of. */
  sender?: string;
  devices?: Device[];
  /** Where the event is, if it has a server. */
  server?: EventMeta["server"];
}

export interface Contents {
  records: Extent;
  setup: boolean;
  /** Incident notes, the plan and who is a partisan go only to a referee or the desk. */
  confidential: boolean;
}

function withoutPartisans(setup: Setup): Setup {
  const people = setup.people.map((man) => (man.role === "partisan" ? { ...man, role: "civilian" as const } : man));
  return { ...setup, people };
}

export function packSetup(store: EventStore, confidential: boolean): Setup {
  const { columns: _columns, plans: _plans, plans_outdated: _outdated, secret_pins: _pins, ...setup } = store.setup;
  return forAnyApp(confidential ? setup : withoutPartisans(setup));
}

export function pack(store: EventStore, contents: Contents): Bundle {
  const { event, setup, meta } = store;
  const records: SignedRecord[] = [];
  const ofPlan: SignedRecord[] = [];
  const withheld: string[] = [];
  const undelivered: string[] = [];
  for (const { entry, action } of select(store, contents.records, contents.confidential)) {
    const form = isWithheld(action) ? action : contents.confidential ? null : publicForm(action);
    if (form) withheld.push(JSON.stringify(form));
    else (isUnsafeOnOldApp(action) ? ofPlan : records).push({ body: entry.body, mac: entry.mac });
    if (form && entry.epoch !== meta.epoch) undelivered.push(action.id);
  }
  const confidential = contents.confidential && setup.people.some(({ role }) => role === "partisan");
  const edition = { ...meta.setupOrigin, revision: setup.revision, term: setup.local?.term, confidential };
  const enclosed = contents.setup
    ? { ...packSetup(store, confidential), rulebook: undefined, kinds: undefined, objections: undefined }
    : undefined;
  const staff = setup.local && { sender: meta.identity.device, devices: setup.devices };
  const server = meta.local ? undefined : (meta.server ?? { address: store.platform.app.origin });
  return {
    format: FORMAT,
    version: 1,
    event,
    edition,
    server,
    ...staff,
    setup: enclosed,
    ...(enclosed && contents.confidential && isReferee(meta.identity.role) && packPlans(setup)),
    withheld,
    undelivered,
    records,
    ...(ofPlan.length > 0 && { plan_records: ofPlan }),
  };
}

/** Every record and the setup. A referee's confidential file of an event with no server can bring it to a server. */
export function packFile(store: EventStore, confidential: boolean): Bundle {
  const event_key = confidential && store.setup.local ? store.meta.eventKey : undefined;
  return { ...pack(store, { records: "all", setup: true, confidential }), event_key };
}

export const signedRecords = ({ records, plan_records = [] }: Bundle) => [...records, ...plan_records];

/** Checks the outer structure. Records are checked one by one on receipt, so a bad one does not block the rest. */
export function readBundle(text: string): Bundle {
  const bundle = orNull<unknown>(() => JSON.parse(text.replace(/^\uFEFF/, "")));
  if (bundle === null) throw new Error("That is not a file of Umpire records, or it was cut short.");
  if (!isObject(bundle) || bundle.format !== FORMAT) throw new Error("That is not a file of Umpire records.");
  if (bundle.version !== 1) throw new Error("Those records come from a newer version of Umpire. Update this phone.");
  const lists = [bundle.records, bundle.withheld ?? [], bundle.plan_records ?? []];
  if (typeof bundle.event !== "string" || !lists.every(Array.isArray)) {
    throw new Error("Those records are damaged. Ask for them again.");
  }
  return bundle as unknown as Bundle;
}
