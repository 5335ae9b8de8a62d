/** Accepts a setup from another phone. A server's is unsigned, so the server's own copy replaces it at the next sync. */

import { isReferee, type KeptColumn, type Setup } from "../../battle";
import { isObject } from "../../lib/json";
import { orNull } from "../../lib/or-null";
import { columnsFor } from "../kept-columns";
import { compareWithLocal, type SetupVersion, takeLocalSetup } from "../local/relayed";
import type { SetupOrigin } from "../storage/database";
import type { Change, EventStore } from "../storage/event-store";
import { replaceSetup } from "../sync/lost-setup";
import type { Bundle } from "./bundle";
import { forThisApp } from "./old-apps";
import { isValidMap } from "./pins";
import { withOwnPlans } from "./plans";

/** The fields that each list's rows must have, and their types. */
const ROWS = {
  sides: { id: "string", name: "string" },
  ccps: { id: "string", side: "string", name: "string" },
  people: { id: "string", tag: "string", number: "string", name: "string", unit: "string", role: "string" },
  vehicles: { id: "string", tag: "string", number: "string", name: "string", category: "string" },
  spares: { tag: "string", number: "string" },
  scenarios: { id: "string", name: "string", starts_at: "number", settings: "object", numbers: "object" },
  devices: { id: "string", name: "string", role: "string" },
};
const EVENT = { id: "string", name: "string", timezone: "string", tag_prefix: "string", emergency: "object" };
const CONTACT = { name: "string", post: "string", channel: "string", telephone: "string" };
const VERSION = { term: "number", revision: "number" };
const EDITING = { editor: "string", term: "number", signature: "string" };

const fits = (value: unknown, shape: Record<string, string>) =>
  isObject(value) && Object.entries(shape).every(([name, type]) => value[name] !== null && typeof value[name] === type);

const isTimeZone = (timeZone: string) => orNull(() => new Intl.DateTimeFormat("en", { timeZone })) !== null;

/** A damaged setup would stop the app from starting, and there may be no server to replace it. */
export function isValidSetup(value: unknown, event: string): value is Setup {
  if (!fits(value, { revision: "number", event: "object", kinds: "object", objections: "object", rulebook: "object" }))
    return false;
  const setup = value as Setup;
  const listsFit = Object.entries(ROWS).every(([name, shape]) => {
    const rows = setup[name as keyof typeof ROWS];
    return Array.isArray(rows) && rows.every((row) => fits(row, shape));
  });
  if (setup.local !== undefined && !(fits(setup.local, EDITING) && fits(setup.local.since, VERSION))) return false;
  if (setup.map !== undefined && !isValidMap(setup.map)) return false;
  const staff = setup.event.emergency?.staff ?? [];
  if (!Array.isArray(staff) || !staff.every((row) => fits(row, CONTACT))) return false;
  const keysFit = [setup.deleted, setup.kept?.keys, setup.column_kinds].every((keys) => Array.isArray(keys ?? []));
  return (
    listsFit && keysFit && fits(setup.event, EVENT) && setup.event.id === event && isTimeZone(setup.event.timezone)
  );
}

export function areValidColumns(value: unknown): value is KeptColumn[] {
  const isColumn = (column: KeptColumn) =>
    fits(column, { id: "string", kind: "string", label: "string", values: "object" }) &&
    (column.kind !== "check" || /^[0-9a-f]{64}$/.test(String(column.key)));
  return Array.isArray(value) && value.every(isColumn);
}

/** A restore can lower the revision, so between epochs the setup that was fetched later is the newer. */
function isNewer({ edition }: Bundle, change: Change): boolean {
  if (!edition) return false;
  const order = compareWithLocal(edition, change);
  if (order !== null) return order > 0;
  const { setup, meta } = change;
  const { epoch, at } = meta.setupOrigin;
  const sameEpoch = edition.epoch === epoch || edition.epoch === null || epoch === null;
  return sameEpoch ? edition.revision > setup.revision : edition.at > at;
}

export type SetupOutcome = "none" | "taken" | "overtaken" | "not_enclosed" | "damaged";

export function takeSetup(change: Change, store: EventStore, bundle: Bundle): SetupOutcome {
  const { edition } = bundle;
  if (!edition || !isNewer(bundle, change)) return "none";
  if (!bundle.setup) return "not_enclosed";
  const { rulebook, kinds, objections } = store.setup;
  const setup: Setup = { ...bundle.setup, rulebook, kinds, objections };
  if (!isValidSetup(setup, store.event) || !isEdition(setup, edition)) return "damaged";
  // A marshal's roster hides partisans, so a referee who accepts it keeps the partisans that he knows of.
  const known = edition.confidential ? setup.people : store.setup.people;
  const mayKnow = isReferee(change.meta.identity.role);
  const partisans = new Set(known.filter(({ role }) => mayKnow && role === "partisan").map(({ id }) => id));
  setup.people = setup.people.map((man) =>
    man.role === "civilian" || man.role === "partisan"
      ? { ...man, role: partisans.has(man.id) ? "partisan" : "civilian" }
      : man,
  );
  // The phone keeps its own columns, unless the organiser has erased them, and takes none.
  setup.columns = columnsFor(setup, change.meta.identity.role, store.setup.columns);
  return adoptSetup(change, forThisApp(setup), { epoch: edition.epoch, at: edition.at, direct: false });
}

/** Whether the enclosed setup is the version that was compared. */
export const isEdition = ({ local, revision }: Setup, edition: SetupVersion) =>
  local?.term === edition.term && (!local || revision === edition.revision);

export function adoptSetup(change: Change, relayed: Setup, origin: SetupOrigin): SetupOutcome {
  const setup = withOwnPlans(change, relayed);
  if (setup.local) return takeLocalSetup(change, setup, origin);
  replaceSetup(change, setup, origin);
  return "taken";
}
