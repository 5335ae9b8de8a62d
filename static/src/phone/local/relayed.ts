/** What a relay tells the phones of an event with no server: a later setup, staff's names, and the new server. */

import type { Device, Setup } from "../../battle";
import { postOf } from "../../battle";
import { isObject } from "../../lib/json";
import type { EventMeta, SetupOrigin } from "../storage/database";
import type { Change } from "../storage/event-store";
import { readAddress } from "../sync/address";
import { addressSignature, setupSignature } from "./event-key";

/** `term` is given only for a setup that a phone made. */
export interface SetupVersion {
  revision: number;
  term?: number;
}

const MOST_DEVICES = 200;

/** Positive if the offered setup is the later, and zero if it is the same. Null if a server made both. */
export function compareWithLocal({ revision, term }: SetupVersion, { setup, meta }: Change): number | null {
  const own = setup.local;
  if (!own) return term === undefined ? null : -1;
  const edits = own.editor === meta.identity.device;
  // The editor keeps its setup until it has sent it to the server, which may lack its latest changes.
  if (term === undefined) return meta.local || edits ? -1 : 1;
  return term - own.term || (edits ? -1 : revision - setup.revision);
}

/** `overtaken` means that the former editor had made changes that the new one lacked. */
export function takeLocalSetup(change: Change, next: Setup, origin: SetupOrigin): "taken" | "overtaken" | "damaged" {
  const { meta, setup: held } = change;
  if (meta.eventKey && next.local?.signature !== setupSignature(next, meta.eventKey)) return "damaged";
  change.setup = { ...next, devices: held.devices };
  meta.setupOrigin = origin;
  const [before, after] = [held.local, next.local];
  if (!before || !after || before.term === after.term) return "taken";
  return before.term > after.since.term || held.revision > after.since.revision ? "overtaken" : "taken";
}

/** With no server to list the staff, each phone passes on the names that it knows. */
export function learnDevices(change: Change, offered: unknown): void {
  const { setup } = change;
  if (!setup.local || !Array.isArray(offered)) return;
  const devices = new Map(setup.devices.map((device): [string, Device] => [device.id, device]));
  for (const { id, name } of offered.filter(isObject)) {
    if (typeof id !== "string" || typeof name !== "string" || devices.has(id) || devices.size >= MOST_DEVICES) continue;
    const post = postOf(id);
    if (post) devices.set(id, { id, name: name.slice(0, 60), ...post, revoked: false });
  }
  if (devices.size > setup.devices.length) change.setup = { ...setup, devices: [...devices.values()] };
}

export function readServer(offered: unknown): EventMeta["server"] {
  const address = isObject(offered) && typeof offered.address === "string" && readAddress(offered.address);
  if (!address) return undefined;
  return typeof offered.signature === "string" ? { address, signature: offered.signature } : { address };
}

export type ServerOutcome = "none" | "followed" | "unsigned";

/** A referee's phone sends the event's key to the server, so it follows only an address that a referee has signed. */
export function followRelayed({ meta }: Change, offered: unknown): ServerOutcome {
  const server = meta.local ? readServer(offered) : undefined;
  if (!server) return "none";
  if (meta.eventKey && server.signature !== addressSignature(server.address, meta.eventKey)) return "unsigned";
  Object.assign(meta, { local: false, server, owing: true });
  return "followed";
}
