/** A spare phone takes over a post with no server in reach. Its key derives from the giver's, so the server will know it. */
import { bytesToHex } from "@noble/hashes/utils.js";
import { isReferee, mayHandOver, type Post, postOf } from "../../battle/rights";
import { browser } from "../browser";
import { openDatabase, PRACTICE } from "../database";
import { enrol } from "../enrolment";
import { Phone } from "../field-phone";
import type { Notebook } from "../notebook";
import type { Platform } from "../platform";
import { deriveKey } from "../records";
import { type Contents, type Parcel, pack, packSetup } from "./parcel";
import { takeParcel } from "./receiving";
import { isSoundSetup } from "./setups";

export function packHandover(notebook: Notebook, post: Post, records: Contents["records"]): Parcel {
  const { identity, key } = notebook.cover;
  if (notebook.event === PRACTICE) throw new Error("Leave practice before handing over a post.");
  if (!mayHandOver(identity, post)) throw new Error(`A ${identity.role} can hand over only that same post.`);
  const segment = `${post.role}.${post.ccp ?? ""}.${bytesToHex(notebook.platform.randomBytes(4)).toUpperCase()}`;
  const confidential = isReferee(post.role);
  return {
    ...pack(notebook, { records, setup: false, confidential }),
    setup: packSetup(notebook, confidential),
    post: { device: `${identity.device}/${segment}`, key: deriveKey(key, segment) },
  };
}

export async function takeOver(
  parcel: Parcel,
  name: string,
  senderNow: number,
  platform: Platform = browser(),
): Promise<Phone> {
  const { event, setup, edition } = parcel;
  if (!parcel.post) throw new Error("That code holds records, not a post. On the other phone choose Hand over a post.");
  const { device, key } = parcel.post;
  const post = postOf(String(device));
  if (!post || !/^[0-9a-f]{64}$/.test(key) || !edition || !isSoundSetup(setup, event)) {
    throw new Error("That hand-over is damaged. Ask for it again.");
  }
  const appointment = {
    identity: { event, device, ...post, name: name.trim() || "Spare phone" },
    key,
    token: null,
    setup,
    setupOrigin: { epoch: edition.epoch, at: edition.at, direct: false },
  };
  const notebook = await enrol(await openDatabase(platform), platform, appointment, (change, opened) => {
    // A phone that had a lesser post may hold the same revision without the partisans.
    if (setup.revision >= opened.setup.revision) {
      change.setup = setup;
      change.cover.setupOrigin = appointment.setupOrigin;
    }
    takeParcel(change, opened, parcel, senderNow);
  });
  return Phone.start(notebook);
}
