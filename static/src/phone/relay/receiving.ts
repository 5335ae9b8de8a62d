import {
  type Action,
  declarationOf,
  isReferee,
  ORGANISER,
  postOf,
  publicForm,
  refusal,
  type Setup,
} from "../../battle";
import { mayCarry } from "../../battle/validation";
import { afterPeerTime } from "../clock/comparison";
import { followRelayed, learnDevices, type ServerOutcome } from "../local/relayed";
import { STARTER } from "../local/starter";
import { actionIn, isRecord } from "../received-records";
import { keyOfDescendant, macOf, type SignedRecord } from "../records";
import type { EventMeta } from "../storage/database";
import type { Change, EventStore } from "../storage/event-store";
import { isWithheld } from "../storage/log";
import { type Bundle, signedRecords } from "./bundle";
import { takePlans } from "./plans";
import { type SetupOutcome, takeSetup } from "./setups";

const LONGEST_BODY = 100_000;
/** The kinds that `publicForm` produces. Any other kind marked as withheld would bypass the server's check. */
const WITHHELD_KINDS = ["withheld", "signed_out", "walk_on"];

export interface Receipt {
  fresh: number;
  known: number;
  /** Damaged, forged, or beyond their author's rights. */
  refused: number;
  setup: SetupOutcome;
  server: ServerOutcome;
}

/** The checks that a phone can make offline. Only the server can check every signature. */
function passesChecks({ body, mac }: SignedRecord, action: Action, setup: Setup, meta: EventMeta): boolean {
  if (body.length > LONGEST_BODY || !mayCarry(setup, action)) return false;
  const post = action.device == null ? ORGANISER : postOf(action.device);
  if (!post) return false;
  if (isWithheld(action)) return mac === null && WITHHELD_KINDS.includes(action.kind);
  const [ancestor, ancestorKey] = meta.eventKey ? [STARTER, meta.eventKey] : [meta.identity.device, meta.key];
  const key = keyOfDescendant(ancestor, ancestorKey, action.device ?? "");
  // Until a server has the event, every author's key derives from the event's.
  if (key === null && meta.eventKey && meta.local) return false;
  if (mac === null || (key !== null && mac !== macOf(body, key))) return false;
  // A kind from a newer version is passed on for the server to check.
  return !declarationOf(action.kind) || refusal(post, action) === null;
}

export function takeBundle(change: Change, store: EventStore, bundle: Bundle, senderNow?: number): Receipt {
  const { meta } = change;
  const server = followRelayed(change, bundle.server);
  const receipt = { fresh: 0, known: 0, refused: 0, server, setup: takeSetup(change, store, bundle) };
  learnDevices(change, bundle.devices);
  takePlans(change, bundle);
  const taken = new Set<string>();
  const offered = [...signedRecords(bundle), ...(bundle.withheld ?? []).map((body) => ({ body, mac: null }))];
  for (const record of offered) {
    const action = isRecord(record) ? actionIn(record.body) : null;
    if (!action || !passesChecks(record, action, change.setup, meta)) {
      receipt.refused += 1;
      continue;
    }
    const form = isReferee(meta.identity.role) || isWithheld(action) ? null : publicForm(action);
    const kept = form ? { body: JSON.stringify(form), mac: null } : { body: record.body, mac: record.mac };
    const addsNothing = isWithheld(form ?? action) && store.log.copiesOf(action).some(({ entry }) => !entry.rejection);
    if (addsNothing || store.log.find(kept, action) || taken.has(kept.mac + kept.body)) {
      receipt.known += 1;
      continue;
    }
    taken.add(kept.mac + kept.body);
    change.add({ ...kept, source: "carried" });
    receipt.fresh += 1;
  }
  meta.owing ||= receipt.fresh > 0;
  if (senderNow !== undefined) meta.clock = afterPeerTime(meta.clock, senderNow - meta.wallClock);
  return receipt;
}

/** After a bundle is taken: how many of its confidential records neither this phone nor the server has in full. */
export function stayedBehind({ log, meta }: EventStore, bundle: Bundle): number {
  const [records, { withheld = [], undelivered }] = [signedRecords(bundle), bundle];
  const offered = [...records.filter(isRecord).map(({ body }) => body), ...withheld].flatMap(
    (body) => actionIn(body) ?? [],
  );
  const delivered = (action: Action) =>
    isWithheld(action) && Array.isArray(undelivered) && !undelivered.includes(action.id);
  return offered.filter((action) => {
    const copies = log.copiesOf(action);
    const onlyForms = copies.every((copy) => isWithheld(copy.action) && copy.entry.epoch !== meta.epoch);
    return copies.length > 0 && onlyForms && !delivered(action);
  }).length;
}

/** Stores another phone's records, to replay them and to upload them under their authors' names. */
export async function receive(store: EventStore, bundle: Bundle, senderNow?: number): Promise<Receipt> {
  if (bundle.event !== store.event) throw new Error("Those records belong to another event.");
  return store.change((change) => takeBundle(change, store, bundle, senderNow));
}
