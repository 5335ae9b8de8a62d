/** Records that were made by a wrong clock. A signed record cannot change, so to move one is to undo it and copy it. */

import type { Action, Draft } from "../../battle/core/actions";
import { standingActions } from "../../battle/log";
import { mayUndo } from "../../battle/permissions";
import { formatTime, parseTime } from "../../fields/times";
import { MINUTE } from "../../lib/time";
import { write } from "../recording";
import type { Change, EventStore } from "../storage/event-store";
import { copyOf } from "../taps";
import { afterRuling } from "./comparison";
import type { Correction } from "./offset";

const DAY = 24 * 60 * MINUTE;

const ownActions = ({ log }: EventStore) =>
  log.held.filter(({ entry }) => entry.source === "own").map(({ action }) => action);

/** This phone's records from when its time may have been wrong. */
export function mistimed(store: EventStore, correction = store.meta.clock.correction): Action[] {
  return correction ? ownActions(store).reverse().slice(correction.since, correction.records).reverse() : [];
}

/** Those that still count. One that a record from outside the list names, such as a lane, must keep its id. */
export function movable(store: EventStore, correction = store.meta.clock.correction): Action[] {
  const { log, meta } = store;
  const listed = mistimed(store, correction).reverse().slice(0, correction?.movable).reverse();
  const standing = new Set(standingActions(log.actions).map(({ action }) => action));
  const moving = new Set(listed.filter((one) => standing.has(one) && mayUndo(meta.identity.device, one)));
  const named = new Set([...standing].flatMap((action) => (moving.has(action) ? [] : Object.values(action))));
  return [...moving].filter(({ id }) => !named.has(id));
}

function move(change: Change, { platform }: EventStore, actions: readonly Action[], by: number): void {
  // The man has heard the wrong time, and the board must say so. He was not told a date, or the seconds.
  const days = Math.round(by / DAY) * DAY;
  const unheard = Math.abs(by - days) < MINUTE ? by : days;
  const newIds = new Map<unknown, unknown>();
  for (const action of actions) {
    const { id } = action;
    const fields = copyOf(action, platform.randomBytes(6));
    const copy = Object.fromEntries(Object.entries(fields).map(([name, value]) => [name, newIds.get(value) ?? value]));
    copy.at = formatTime(parseTime(fields.at) + by);
    if (typeof copy.told === "string") copy.told = formatTime(parseTime(copy.told) + unheard);
    write(change, [{ kind: "undone", scenario: fields.scenario, action: id }, copy as Draft], platform);
    newIds.set(id, fields.id);
  }
}

function setCorrection({ meta }: Change, correction: Correction | null): void {
  meta.clock = { ...meta.clock, correction };
}

/** The replay has not reached a record that is dated in the future, so its man would leave the board. */
export function retimeFuture(store: EventStore): Promise<void> {
  return store.change((change) => {
    const { clock, wallClock } = change.meta;
    if (!clock.correction?.pending) return;
    const { by, since, records, movable: known = 0 } = clock.correction;
    const inFuture = ({ at }: Action) => by < 0 && parseTime(at) > wallClock + clock.offset;
    // These are wrong even if a watch or the server vouched for the clock when they were made.
    const undone = new Set(store.log.actions.map(({ kind, action }) => kind === "undone" && action));
    const stranded = (action: Action) => inFuture(action) && action.kind !== "undone" && !undone.has(action.id);
    const reach = ownActions(store).reverse().findLastIndex(stranded) + 1;
    const correction = { by, since, records: Math.max(records, reach), movable: Math.max(known, reach - since) };
    setCorrection(change, correction.records > since ? correction : null);
    const actions = movable(store, correction);
    if (actions.some(inFuture)) move(change, store, actions.slice(actions.findIndex(inFuture)), by);
  });
}

/** Only the user can say that the clock was already wrong for the rest. */
export function retimeAll(store: EventStore): Promise<void> {
  return store.change((change) => {
    move(change, store, movable(store), change.meta.clock.correction?.by ?? 0);
    setCorrection(change, null);
  });
}

export function acknowledgeCorrection(store: EventStore): Promise<void> {
  return store.change((change) => setCorrection(change, null));
}

/** `offset` is what the phone's own clock must gain to match a watch. */
export function setOffset(store: EventStore, offset: number): Promise<void> {
  return store.change(({ meta }) => {
    meta.clock = afterRuling(meta.clock, Math.round(offset));
    // News that a fast clock dated would pass for fresh long after it was.
    const now = meta.wallClock + meta.clock.offset;
    meta.syncedAt &&= Math.min(meta.syncedAt, now);
    meta.setupOrigin = { ...meta.setupOrigin, at: Math.min(meta.setupOrigin.at, now) };
  });
}
