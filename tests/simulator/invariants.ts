/** What must hold when the day is over and every phone has been brought back to the car park. */
import assert from "node:assert/strict";
import type { Action } from "../../static/src/battle/core/actions";
import { isReferee } from "../../static/src/battle/core/posts";
import { publicForm } from "../../static/src/battle/core/privacy";
import type { Phone } from "../../static/src/phone/phone";
import { gapsIn } from "../../static/src/phone/storage/gaps";
import { DEAD_TIME, type Field } from "./field";
import { MINUTE, SECOND } from "./world";

/** A wait is spoken to the minute. */
const TOLERANCE = 30 * SECOND;

const byId = (actions: readonly Action[]) => [...actions].sort((one, other) => (one.id < other.id ? -1 : 1));
const asPublic = (action: Action) => (action.withheld ? action : (publicForm(action) ?? action));

function checkPhone({ weekend }: Field, phone: Phone, log: Action[], state: object): void {
  const { name, role, device } = phone.identity;
  const { unsent, rejected, problem, clockWarning } = phone.status;
  assert.deepEqual(
    { name, unsent, rejected, problem, clockWarning },
    { name, unsent: 0, rejected: 0, problem: null, clockWarning: null },
  );
  assert.deepEqual(gapsIn(phone.store.log), [], `${name} sees a gap`);
  const view = isReferee(role) ? (action: Action) => action : asPublic;
  assert.deepEqual(byId(phone.actions).map(view), log.map(view), `${name} holds another log`);
  const secrets = phone.store.log.held.filter(({ entry }) => entry.source !== "own" && entry.body.includes("ankle"));
  assert.ok(isReferee(role) || secrets.length === 0, `${device} was told another's incident note`);

  const own = [...phone.battle(weekend.scenario).subjects.values()].map(
    ({ tag, status, due_at }) => [tag, [status, due_at]] as const,
  );
  assert.deepEqual(Object.fromEntries(own), state, `${name} shows another state`);
}

/** Looks at the server's board every 25 minutes, which catches each wait once. */
function checkWaits({ world, weekend, waits, flagged, confirmed }: Field): void {
  const doubted = confirmed.filter(({ id }) => flagged.has(id));
  const boards = new Map<number, Map<string, { status: string; due_at: string }>>();
  for (const { tag, arrivedAt, actions } of waits) {
    // A mistimed record also disturbs any other wait of that man's that it lands beside.
    const disturbs = ({ id, subject, at }: Action) =>
      actions.includes(id) || (subject === tag && Math.abs(Date.parse(at) - arrivedAt) < DEAD_TIME + MINUTE);
    const moment = Math.ceil((arrivedAt + MINUTE) / (25 * MINUTE)) * 25 * MINUTE;
    if (!boards.has(moment)) boards.set(moment, new Map(weekend.stateAt(moment).subjects.map((man) => [man.tag, man])));
    const man = boards.get(moment)?.get(tag);
    const right = man?.status === "at_ccp" && Math.abs(Date.parse(man.due_at) - arrivedAt - DEAD_TIME) <= TOLERANCE;
    const story = () => JSON.stringify([man, confirmed.filter(({ subject }) => subject === tag)], null, 1);
    if (!right && !doubted.some(disturbs))
      assert.fail(`${tag} arrived at ${new Date(arrivedAt).toISOString()}, unflagged: ${story()}`);
    world.count(right ? "waits right" : "waits wrong and flagged");
  }
}

/** Unasked, a phone only moves what it recorded by a wrong clock: an undo and a copy for each. */
function checkUnasked({ confirmed, flagged, world }: Field, signed: Action[]): void {
  const asked = new Set(confirmed.map(({ id }) => id));
  const unasked = signed.filter(({ id }) => !asked.has(id));
  const moved = unasked.filter(({ kind, action }) => kind === "undone" && flagged.has(String(action)));
  assert.equal(unasked.length, 2 * moved.length, "The log holds what nobody recorded");
  world.count("records moved", moved.length);
}

export function checkInvariants(field: Field): void {
  const log = byId(field.weekend.actions());
  const stored = new Map(log.map((action) => [action.id, action]));
  assert.equal(stored.size, log.length, "An action is in the log twice");
  for (const { id, kind, at, subject } of field.confirmed) {
    const found = stored.get(id);
    assert.deepEqual(
      [found?.kind, Date.parse(found?.at ?? ""), found?.subject],
      [kind, Date.parse(at), subject],
      `${id} is lost or changed`,
    );
  }
  const signed = log.filter(({ device }) => device);
  checkUnasked(field, signed);
  assert.equal(
    new Set(signed.map(({ device, count }) => `${device} ${count}`)).size,
    signed.length,
    "A count was used twice",
  );
  const { subjects } = field.weekend.stateAt(field.world.now);
  const state = Object.fromEntries(
    subjects.map(({ tag, status, due_at }) => [tag, [status, due_at && Date.parse(due_at)]]),
  );
  for (const phone of field.phones.flatMap(({ tabs }) => tabs)) checkPhone(field, phone, log, state);
  checkWaits(field);
  field.world.count("records", log.length);
  for (const { kind } of log) field.world.count(`kind ${kind}`);
}
