/** A server restored from an old backup lacks some scenarios, plans and men. The phone keeps them, and offers them back. */

import type { Setup } from "../../battle";
import type { Change } from "../storage/event-store";

/** Each list of a setup, and the kind of part that it holds. */
const LISTS = Object.entries({
  sides: "side",
  ccps: "ccp",
  scenarios: "scenario",
  people: "member",
  vehicles: "member",
  spares: "member",
});

type Rows = { id?: string }[];

const rowsOf = (setup: Setup, list: string) => setup[list as "sides"] as Rows;
const keysOf = (rows: Rows, kind: string) => rows.map(({ id }) => `${kind}:${id}`);

/** The key of each part of a setup, as `deleted` would list it. */
export const partKeys = (setup: Setup) => LISTS.flatMap(([list, kind]) => keysOf(rowsOf(setup, list), kind));

/** The `next` setup, with whatever the `held` one has that `next` neither has nor says was deleted. */
function keepLost(held: Setup, next: Setup): Setup {
  const named = new Set(LISTS.flatMap(([list, kind]) => (list === "spares" ? [] : keysOf(rowsOf(next, list), kind))));
  const spares = new Set(keysOf(rowsOf(next, "spares"), "member"));
  const deleted = new Set(next.deleted);
  for (const id of Object.keys(next.plans ?? {})) named.add(`plan:${id}`);
  // Deletions that the server has lost are kept too, or another phone could restore the deleted part.
  const kept = new Set(held.deleted?.filter((key) => !named.has(key) && !spares.has(key) && !deleted.has(key)));
  for (const key of kept) deleted.add(key);
  const setup: Setup = { ...next, deleted: [...deleted] };
  for (const [list, kind] of LISTS) {
    const lost = rowsOf(held, list).filter(({ id }) => {
      const key = `${kind}:${id}`;
      return !named.has(key) && !deleted.has(key) && !(list === "spares" && spares.has(key));
    });
    for (const key of keysOf(lost, kind)) kept.add(key);
    // The server's rows come last, so they win if a number was given out twice. A man's row replaces his spare tag.
    const rest = rowsOf(next, list).filter(({ id }) => !kept.has(`${kind}:${id}`));
    Object.assign(setup, { [list]: [...lost, ...rest] });
  }
  setup.scenarios.sort((one, other) => one.starts_at - other.starts_at);
  for (const { id } of setup.scenarios) {
    const plan = held.plans?.[id];
    if (!plan || named.has(`plan:${id}`) || deleted.has(`plan:${id}`)) continue;
    setup.plans = { ...setup.plans, [id]: plan };
    kept.add(`plan:${id}`);
  }
  if (kept.size) setup.kept = { revision: held.kept?.revision ?? held.revision, keys: [...kept] };
  return setup;
}

export function replaceSetup(change: Change, setup: Setup, origin = change.meta.setupOrigin): void {
  change.setup = keepLost(change.setup, setup);
  change.meta.setupOrigin = origin;
}

/** The request body that offers the kept parts to the server. */
export function offerOf(setup: Setup): object {
  const keys = new Set(setup.kept?.keys);
  const lists = LISTS.map(([list, kind]) => [list, rowsOf(setup, list).filter(({ id }) => keys.has(`${kind}:${id}`))]);
  const plans = Object.fromEntries(Object.entries(setup.plans ?? {}).filter(([id]) => keys.has(`plan:${id}`)));
  return { ...Object.fromEntries(lists), plans, revision: setup.kept?.revision, deleted: setup.deleted };
}
