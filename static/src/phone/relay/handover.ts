/** A spare phone takes over a post with no server in reach. Its key derives from the giver's, so the server will know it. */
import { bytesToHex } from "@noble/hashes/utils.js";
import { isReferee, mayHandOver, type Post, postOf } from "../../battle/core/posts";
import { browser } from "../browser";
import { enrol } from "../enrolment";
import { Phone } from "../phone";
import type { Platform } from "../platform";
import { deriveKey } from "../records";
import { openDatabase, PRACTICE } from "../storage/database";
import type { Notebook } from "../storage/event-store";
import { type Parcel, pack, packSetup } from "./bundle";
import { takeParcel } from "./receiving";
import type { Extent } from "./selection";
import { isSoundSetup } from "./setups";

/** A new device below this one, with its key. */
function descendant(device: string, key: string, post: Post, platform: Platform) {
  const segment = `${post.role}.${post.ccp ?? ""}.${bytesToHex(platform.randomBytes(4)).toUpperCase()}`;
  return { device: `${device}/${segment}`, key: deriveKey(key, segment) };
}

/** It always holds enough records to give the same board. */
export function packHandover(notebook: Notebook, post: Post, records: Exclude<Extent, "unsent">): Parcel {
  const { identity, key } = notebook.cover;
  if (notebook.event === PRACTICE) throw new Error("Leave practice before handing over a post.");
  if (!mayHandOver(identity, post)) throw new Error(`A ${identity.role} can hand over only that same post.`);
  const confidential = isReferee(post.role);
  return {
    ...pack(notebook, { records, setup: false, confidential }),
    setup: packSetup(notebook, confidential),
    post: descendant(identity.device, key, post, notebook.platform),
  };
}

export function readHandover(parcel: Parcel) {
  const { event, setup, edition } = parcel;
  if (!parcel.post) throw new Error("That code holds records, not a post. On the other phone choose Hand over a post.");
  const { device, key } = parcel.post;
  const post = postOf(String(device));
  if (!post || !/^[0-9a-f]{64}$/.test(key) || !edition || !isSoundSetup(setup, event)) {
    throw new Error("That hand-over is damaged. Ask for it again.");
  }
  return { device, key, post, setup, edition };
}

/** Whether taking the hand-over would leave the phone without a post that it can still use. */
export function costsItsPost({ identity, setup, notebook }: Phone, parcel: Parcel): boolean {
  const { post } = readHandover(parcel);
  return !notebook.cover.revoked && !(parcel.event === setup.event.id && samePost(identity, post));
}

const samePost = (one: Post, other: Post) => one.role === other.role && one.ccp === other.ccp;

export async function takeOver(
  parcel: Parcel,
  name: string,
  senderNow: number,
  platform: Platform = browser(),
): Promise<Phone> {
  const { event } = parcel;
  const { post, setup, edition, ...offered } = readHandover(parcel);
  const database = await openDatabase(platform);
  const before = await database.get("covers", event);
  // A phone that has the post already stays the same phone, or the roll call would wait for its old self.
  // Any other adds a part of its own to the id, because several may scan one code.
  const { device, key, token } =
    before && !before.revoked && !before.eventUnknown && samePost(before.identity, post)
      ? { ...before, device: before.identity.device }
      : { ...descendant(offered.device, offered.key, post, platform), token: null };
  const appointment = {
    identity: { event, device, ...post, name: name.trim() || "Spare phone" },
    key,
    token,
    setup,
    setupOrigin: { epoch: edition.epoch, at: edition.at, direct: false },
  };
  const notebook = await enrol(database, platform, appointment, (change, opened) => {
    // A phone that had a lesser post may hold the same revision without the partisans.
    if (setup.revision >= opened.setup.revision) {
      change.setup = setup;
      change.cover.setupOrigin = appointment.setupOrigin;
    }
    takeParcel(change, opened, parcel, senderNow);
  });
  return Phone.start(notebook);
}
