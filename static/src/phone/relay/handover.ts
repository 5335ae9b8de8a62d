/** A spare phone takes over a post while offline. Its key derives from the giver's, so the server can verify it. */
import { bytesToHex } from "@noble/hashes/utils.js";
import { isReferee, mayHandOver, type Post, postOf } from "../../battle";
import { browser } from "../browser";
import { enrol } from "../enrolment";
import { columnsFor } from "../kept-columns";
import { Phone } from "../phone";
import type { Platform } from "../platform";
import { deriveKey } from "../records";
import { openDatabase, PRACTICE } from "../storage/database";
import type { EventStore } from "../storage/event-store";
import { replaceSetup } from "../sync/lost-setup";
import { type Bundle, pack, packSetup } from "./bundle";
import { takeBundle } from "./receiving";
import type { Extent } from "./selection";
import { areValidColumns, isValidSetup } from "./setups";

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
  return {
    ...pack(store, { records, setup: false, confidential }),
    setup: packSetup(store, confidential),
    columns: columnsFor(store.setup, post.role, store.setup.columns),
    post: descendant(identity.device, key, post, store.platform),
  };
}

export function readHandover(bundle: Bundle) {
  const { event, setup, edition, columns = [] } = bundle;
  if (!bundle.post) throw new Error("That code holds records, not a post. On the other phone choose Hand over a post.");
  const { device, key } = bundle.post;
  const post = postOf(String(device));
  if (!post || !/^[0-9a-f]{64}$/.test(key) || !edition || !isValidSetup(setup, event) || !areValidColumns(columns)) {
    throw new Error("That hand-over is damaged. Ask for it again.");
  }
  return { device, key, post, setup, edition, columns };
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
  senderNow: number,
  platform: Platform = browser(),
): Promise<Phone> {
  const { event } = bundle;
  const { post, setup, edition, columns, ...offered } = readHandover(bundle);
  const database = await openDatabase(platform);
  const before = await database.get("covers", event);
  // A phone that already has this post keeps its device id, or the roll call would wait for the old id.
  // Any other phone adds a random segment to the id, because several phones may scan one code.
  const { device, key, token } =
    before && !before.revoked && !before.eventUnknown && samePost(before.identity, post)
      ? { ...before, device: before.identity.device }
      : { ...descendant(offered.device, offered.key, post, platform), token: null };
  const identity = { event, device, ...post, name: name.trim() || "Spare phone" };
  const setupOrigin = { epoch: edition.epoch, at: edition.at, direct: false };
  const store = await enrol(database, platform, { identity, key, token, setup, setupOrigin }, (change, opened) => {
    // An equal revision is replaced too, because the phone's previous role may not have been shown the partisans.
    const isCurrent = setup.revision >= opened.setup.revision;
    if (isCurrent) replaceSetup(change, setup, setupOrigin);
    takeBundle(change, opened, bundle, senderNow);
    // The giver may lack this post's columns, and the phone may hold those of another post.
    const sources = isCurrent ? [columns, opened.setup.columns] : [opened.setup.columns, columns];
    change.setup = { ...change.setup, columns: columnsFor(change.setup, post.role, ...sources) };
  });
  return Phone.start(store);
}
