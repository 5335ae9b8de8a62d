/** A spare phone takes over a post while offline. Its key derives from the giver's, so the server can verify it. */
import { bytesToHex } from "@noble/hashes/utils.js";
import { isReferee, mayHandOver, type Post, postOf } from "../../battle";
import { browser } from "../browser";
import { enrol } from "../enrolment";
import { columnsFor } from "../kept-columns";
import { isKeyOf, setupSignature } from "../local/event-key";
import { compareWithLocal, learnDevices, readServer } from "../local/relayed";
import { APP_BOOK } from "../local/setup-parts";
import { STARTER } from "../local/starter";
import { Phone } from "../phone";
import type { Platform } from "../platform";
import { deriveKey } from "../records";
import { openDatabase, PRACTICE } from "../storage/database";
import type { EventStore } from "../storage/event-store";
import { type Bundle, pack, packSetup } from "./bundle";
import { forThisApp } from "./old-apps";
import { packPlans } from "./plans";
import { takeBundle } from "./receiving";
import type { Extent } from "./selection";
import { adoptSetup, areValidColumns, isEdition, isValidSetup } from "./setups";

/** The id and key of a child device. */
function descendant(device: string, key: string, post: Post, platform: Platform) {
  const segment = `${post.role}.${post.ccp ?? ""}.${bytesToHex(platform.randomBytes(4)).toUpperCase()}`;
  return { device: `${device}/${segment}`, key: deriveKey(key, segment) };
}

/** Always includes enough records for the spare phone to show the same board. */
export function packHandover(store: EventStore, post: Post, records: Exclude<Extent, "unsent">): Bundle {
  const { identity, key } = store.meta;
  if (store.event === PRACTICE) throw new Error("Leave practice before handing over a post.");
  if (!mayHandOver(identity, post)) throw new Error(`A ${identity.role} can hand over only that same post.`);
  const confidential = isReferee(post.role);
  const { local } = store.setup;
  // The rulebook is most of a setup. An event that a phone started uses the one that comes with the app.
  const book = local && { rulebook: undefined, kinds: undefined, objections: undefined };
  return {
    ...pack(store, { records, setup: false, confidential }),
    setup: { ...packSetup(store, confidential), ...book },
    ...(confidential && packPlans(store.setup)),
    event_key: local && confidential ? store.meta.eventKey : undefined,
    columns: columnsFor(store.setup, post.role, store.setup.columns),
    post: descendant(identity.device, key, post, store.platform),
  };
}

/** A referee's file of an event with no server holds the event's key, so it gives a referee's post. */
export function handoverInFile(bundle: Bundle, platform: Platform = browser()): Bundle {
  if (!isKeyOf(bundle.event, bundle.event_key)) {
    throw new Error("That file holds records, but no post. Join the event first, then load it under Phone to phone.");
  }
  return { ...bundle, post: descendant(STARTER, bundle.event_key, { role: "referee", ccp: null }, platform) };
}

export function readHandover(bundle: Bundle) {
  const { event, edition, columns = [] } = bundle;
  const setup = bundle.setup?.local ? { ...bundle.setup, ...APP_BOOK } : bundle.setup;
  if (!bundle.post) throw new Error("That code holds records, not a post. On the other phone choose Hand over a post.");
  const { device, key } = bundle.post;
  const post = postOf(String(device));
  const damaged = new Error("That hand-over is damaged. Ask for it again.");
  if (!post || !/^[0-9a-f]{64}$/.test(key) || !edition || !isValidSetup(setup, event) || !areValidColumns(columns)) {
    throw damaged;
  }
  const eventKey = isKeyOf(event, bundle.event_key) ? bundle.event_key : undefined;
  const isSigned = eventKey && setup.local?.signature === setupSignature(setup, eventKey);
  if (!isEdition(setup, edition) || (setup.local && isReferee(post.role) && !isSigned)) throw damaged;
  return { device, key, post, setup: forThisApp(setup), edition, columns, eventKey };
}

/** Whether accepting the hand-over would replace a different post that the phone can still use. */
export function costsItsPost({ identity, setup, store }: Phone, bundle: Bundle): boolean {
  const { post } = readHandover(bundle);
  return !store.meta.revoked && !(bundle.event === setup.event.id && samePost(identity, post));
}

const samePost = (one: Post, other: Post) => one.role === other.role && one.ccp === other.ccp;

export async function takeOver(
  bundle: Bundle,
  name: string,
  senderNow: number | undefined,
  platform: Platform = browser(),
): Promise<Phone> {
  const { event } = bundle;
  const { post, setup, edition, columns, eventKey, ...offered } = readHandover(bundle);
  const database = await openDatabase(platform);
  const before = await database.get("covers", event);
  // A phone that already has this post keeps its device id, or the roll call would wait for the old id.
  // Any other phone adds a random segment to the id, because several phones may scan one code.
  const kept = before && !before.revoked && !before.eventUnknown && samePost(before.identity, post) ? before : null;
  const { device, key, token } = kept
    ? { ...kept, device: kept.identity.device }
    : { ...descendant(offered.device, offered.key, post, platform), token: null };
  if (before && !kept && (await database.get("setups", event))?.local?.editor === before.identity.device) {
    throw new Error("This phone makes the changes to this event, so it keeps its post.");
  }
  // An app that came from a server uses that address for the server's own events, whatever the giver calls it.
  const server = platform.app.hasServer && !device.startsWith(STARTER) ? undefined : readServer(bundle.server);
  const local = Boolean(setup.local) && !server;
  const identity = { event, device, ...post, name: name.trim() || (setup.local ? "" : "Spare phone") };
  const setupOrigin = { epoch: edition.epoch, at: edition.at, direct: false };
  const credentials = { identity, key, token, setup, setupOrigin, local, server };
  const store = await enrol(database, platform, credentials, (change, opened) => {
    const { meta } = change;
    meta.eventKey = isReferee(post.role) ? (meta.eventKey ?? eventKey) : undefined;
    if (!kept && !meta.local && !meta.eventKey) meta.server = server ?? meta.server;
    // An equal revision is replaced too, because the phone's previous role may not have been shown the partisans.
    const isCurrent = (compareWithLocal(edition, change) ?? setup.revision - opened.setup.revision) >= 0;
    if (isCurrent) adoptSetup(change, setup, setupOrigin);
    takeBundle(change, opened, bundle, senderNow);
    learnDevices(change, [{ id: device, name: identity.name }]);
    // The giver may lack this post's columns, and the phone may hold those of another post.
    const sources = isCurrent ? [columns, opened.setup.columns] : [opened.setup.columns, columns];
    change.setup = { ...change.setup, columns: columnsFor(change.setup, post.role, ...sources) };
  });
  return Phone.start(store);
}
