/** Retimes records made with a wrong clock. A signed record cannot change, so each is undone and copied. */

import { type Action, type Draft, mayUndo, standingActions } from "../../battle";
import { formatTime, parseTime } from "../../fields/times";
import { MINUTE } from "../../lib/time";
import { recordActions } from "../recording";
import type { Change, EventStore } from "../storage/event-store";
import { copyOf } from "../taps";
import { afterWatchCheck } from "./comparison";
import type { Correction } from "./offset";

const DAY = 24 * 60 * MINUTE;

const ownActions = ({ log }: EventStore) =>
  log.held.filter(({ entry }) => entry.source === "own").map(({ action }) => action);

/** This phone's records from when its time may have been wrong. */
export function mistimed(store: EventStore, correction = store.meta.clock.correction): Action[] {
  return correction ? ownActions(store).reverse().slice(correction.since, correction.records).reverse() : [];
}

/** The mistimed records that can be retimed. One that another record refers to, such as a lane, must keep its id. */
export function movable(store: EventStore, correction = store.meta.clock.correction): Action[] {
  const { log, meta } = store;
  const listed = mistimed(store, correction).reverse().slice(0, correction?.movable).reverse();
  const standing = new Set(standingActions(log.actions).map(({ action }) => action));
  const moving = new Set(listed.filter((one) => standing.has(one) && mayUndo(meta.identity.device, one)));
  const named = new Set([...standing].flatMap((action) => (moving.has(action) ? [] : Object.values(action))));
  return [...moving].filter(({ id }) => !named.has(id));
}

function move(change: Change, { platform }: EventStore, actions: readonly Action[], by: number): void {
  // `told` stays as the man heard it. Only whole days, or an error of under a minute, are corrected in it.
  const days = Math.round(by / DAY) * DAY;
  const toldShift = Math.abs(by - days) < MINUTE ? by : days;
  const newIds = new Map<unknown, unknown>();
  for (const action of actions) {
    const { id } = action;
    const fields = copyOf(action, platform.randomBytes(6));
    const copy = Object.fromEntries(Object.entries(fields).map(([name, value]) => [name, newIds.get(value) ?? value]));
    copy.at = formatTime(parseTime(fields.at) + by);
    if (typeof copy.told === "string") copy.told = formatTime(parseTime(copy.told) + toldShift);
    recordActions(change, [{ kind: "undone", scenario: fields.scenario, action: id }, copy as Draft], platform);
    newIds.set(id, fields.id);
  }
}

function setCorrection({ meta }: Change, correction: Correction | null): void {
  meta.clock = { ...meta.clock, correction };
}

/** Retimes records dated in the future. The replay ignores them, so their men would vanish from the board. */
export function retimeFuture(store: EventStore): Promise<void> {
  return store.change((change) => {
    const { clock, wallClock } = change.meta;
    if (!clock.correction?.pending) return;
    const { by, since, records, movable: known = 0 } = clock.correction;
    const inFuture = ({ at }: Action) => by < 0 && parseTime(at) > wallClock + clock.offset;
    // These are wrong even if the clock had been checked when they were made.
    const undone = new Set(store.log.actions.map(({ kind, action }) => kind === "undone" && action));
    const needsRetiming = (action: Action) => inFuture(action) && action.kind !== "undone" && !undone.has(action.id);
    const reach = ownActions(store).reverse().findLastIndex(needsRetiming) + 1;
    const correction = { by, since, records: Math.max(records, reach), movable: Math.max(known, reach - since) };
    setCorrection(change, correction.records > since ? correction : null);
    const actions = movable(store, correction);
    if (actions.some(inFuture)) move(change, store, actions.slice(actions.findIndex(inFuture)), by);
  });
}

/** Retimes the rest. Only the user knows whether the clock was already wrong when they were made. */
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
    meta.clock = afterWatchCheck(meta.clock, Math.round(offset));
    // Times stamped by a fast clock would make old data look fresh.
    const now = meta.wallClock + meta.clock.offset;
    meta.syncedAt &&= Math.min(meta.syncedAt, now);
    meta.setupOrigin = { ...meta.setupOrigin, at: Math.min(meta.setupOrigin.at, now) };
  });
}
