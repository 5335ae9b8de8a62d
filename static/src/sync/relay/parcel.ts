/** What one phone gives another, by QR code or as a file. */

import { isObject } from "../../battle/actions";
import { publicForm } from "../../battle/privacy";
import type { Setup } from "../../battle/setup";
import { parseTime } from "../../battle/times";
import type { SetupOrigin } from "../database";
import { type Held, isWithheld } from "../log";
import type { Notebook } from "../notebook";
import type { SignedRecord } from "../records";

const FORMAT = "umpire-records";
const RECENT = 2 * 3_600_000;

export interface Parcel {
  format: typeof FORMAT;
  version: 1;
  event: string;
  records: SignedRecord[];
  /** The public forms of confidential records. They are kept apart because the server has no use for them. */
  withheld?: string[];
  /** Which setup the sender has, whether or not it is enclosed. */
  edition?: SetupOrigin & { revision: number; confidential: boolean };
  /** The rulebook and the kinds are most of a setup, so they go only to a phone that has none. */
  setup?: Omit<Setup, "rulebook" | "kinds" | "objections"> & Partial<Setup>;
  /** For a spare phone: the device that it is to be. */
  post?: { device: string; key: string };
}

export interface Contents {
  /** `recent` is enough to run a CCP: the last two hours, all that is unsent, and all that outlasts a wait. */
  records: "unsent" | "recent" | "all";
  setup: boolean;
  /** Incident notes and who is a partisan go only to a referee or the desk. */
  confidential: boolean;
}

function select({ log, cover, time }: Notebook, which: Contents["records"]): Held[] {
  const unsent = new Set(log.unsent(cover.epoch));
  const since = time.now() - RECENT;
  const lasting = ({ action }: Held) => !action.scenario || !action.subject || parseTime(action.at) >= since;
  const wanted = (held: Held) =>
    which === "all" || held.entry.epoch === undefined || (which === "recent" && lasting(held));
  return log.held.filter((held) => unsent.has(held) || (held.stands && wanted(held)));
}

function withoutPartisans(setup: Setup): Setup {
  const people = setup.people.map((man) => (man.role === "partisan" ? { ...man, role: "civilian" as const } : man));
  return { ...setup, people };
}

export function packSetup({ setup }: Notebook, confidential: boolean): Setup {
  return confidential ? setup : withoutPartisans(setup);
}

export function pack(notebook: Notebook, contents: Contents): Parcel {
  const { event, setup, cover } = notebook;
  const records: SignedRecord[] = [];
  const withheld: string[] = [];
  for (const { entry, action } of select(notebook, contents.records)) {
    const form = isWithheld(action) ? action : contents.confidential ? null : publicForm(action);
    if (form) withheld.push(JSON.stringify(form));
    else records.push({ body: entry.body, mac: entry.mac });
  }
  const confidential = contents.confidential && setup.people.some(({ role }) => role === "partisan");
  const edition = { ...cover.setupOrigin, revision: setup.revision, confidential };
  const enclosed = contents.setup
    ? { ...packSetup(notebook, confidential), rulebook: undefined, kinds: undefined, objections: undefined }
    : undefined;
  return { format: FORMAT, version: 1, event, edition, setup: enclosed, withheld, records };
}

/** Checks the wrapping. What is inside is checked piece by piece, so that one bad record spoils no other. */
export function readParcel(text: string): Parcel {
  let parcel: unknown;
  try {
    parcel = JSON.parse(text.replace(/^\uFEFF/, ""));
  } catch {
    throw new Error("That is not a file of Umpire records, or it was cut short.");
  }
  if (!isObject(parcel) || parcel.format !== FORMAT) throw new Error("That is not a file of Umpire records.");
  if (parcel.version !== 1) throw new Error("Those records come from a newer version of Umpire. Update this phone.");
  if (typeof parcel.event !== "string" || !Array.isArray(parcel.records) || !Array.isArray(parcel.withheld ?? [])) {
    throw new Error("Those records are damaged. Ask for them again.");
  }
  return parcel as unknown as Parcel;
}
