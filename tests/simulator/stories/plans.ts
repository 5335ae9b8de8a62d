import assert from "node:assert/strict";
import { test } from "node:test";
import { planOf } from "../../../static/src/battle/core";
import { scoreOf } from "../../../static/src/battle/score";
import { startPractice } from "../../../static/src/phone/practice";
import { type Bundle, pack } from "../../../static/src/phone/relay/bundle";
import { packHandover, takeOver } from "../../../static/src/phone/relay/handover";
import { receive } from "../../../static/src/phone/relay/receiving";
import type { FakePhone } from "../fake-phone";
import { PLAN, planDrafts, SECRET, writePlan } from "../scoring";
import { HOUR } from "../world";
import { Scene } from "./scene";

const tells = (held: unknown) => JSON.stringify(held).includes(SECRET);
const whole = ({ app }: FakePhone, confidential: boolean) =>
  pack(app.store, { records: "all", setup: true, confidential });
const scoreOn = ({ app }: FakePhone, { weekend }: Scene) => scoreOf(app.setup, app.battle(weekend.scenario)).sides;
const planOn = ({ app }: FakePhone, { weekend }: Scene) => planOf(app.setup, weekend.scenario);
/** The app of release 1.0 keeps only these, and passes them on to anyone. */
const readByOldApp = ({ setup, records, withheld }: Bundle) => [setup, records, withheld];

async function played() {
  const scene = new Scene();
  writePlan(scene.weekend);
  const referee = await scene.phone("referee");
  referee.signal = "none";
  await referee.app.record(planDrafts(scene.weekend.scenario, "axis"));
  return { scene, referee };
}

async function take(scene: Scene, offer: Bundle, spare = scene.blankPhone()) {
  spare.signal = "none";
  spare.use(await takeOver(offer, "Sam", scene.world.now, spare.platform()));
  return spare;
}

test("a relay gives the plan and its records to a referee, and to nobody else", async () => {
  const scene = new Scene();
  const [second, marshal] = [await scene.phone("referee"), await scene.phone("marshal")];
  second.signal = marshal.signal = "none";
  writePlan(scene.weekend);
  const referee = await scene.phone("referee");
  referee.signal = "none";
  await referee.app.record(planDrafts(scene.weekend.scenario, "axis"));
  assert.deepEqual([tells(whole(referee, false)), tells(readByOldApp(whole(referee, true)))], [false, false]);
  await receive(marshal.app.store, whole(referee, true));
  assert.equal(tells([marshal.app.setup, marshal.app.store.log.held]), false);
  await receive(second.app.store, whole(marshal, true));
  await receive(second.app.store, whole(referee, true));
  assert.deepEqual([planOn(second, scene), scoreOn(second, scene)], [PLAN, { allied: 0, axis: 12 }]);
  await scene.sync(second);
  assert.deepEqual(scene.weekend.stateAt(scene.world.now + 1_000).score.sides, { allied: 0, axis: 12 });
});

test("a referee who takes a marshal's newer setup keeps his plan, and does not pass it off as the newer", async () => {
  const { scene, referee } = await played();
  const later = { ...PLAN, orders: [] };
  writePlan(scene.weekend, later);
  const [second, marshal] = [await scene.phone("referee"), await scene.phone("marshal")];
  second.signal = "none";
  scene.weekend.api("POST", "/spares", { count: 1 });
  await scene.sync(marshal);
  assert.equal((await receive(referee.app.store, whole(marshal, false))).setup, "taken");
  assert.deepEqual(planOn(referee, scene), PLAN);
  assert.equal((await receive(second.app.store, whole(referee, true))).setup, "taken");
  assert.deepEqual(planOn(second, scene), later);
  await scene.sync(referee);
  assert.deepEqual([planOn(referee, scene), referee.app.setup.plans_outdated], [later, undefined]);
});

test("a hand-over gives a referee the whole score, and a phone that takes a lower post drops the plan", async () => {
  const { scene, referee } = await played();
  await referee.app.record([scene.arrival()]);
  await referee.app.record([{ ...scene.arrival(), kind: "sent_out", ccp: undefined, override: "Early" }]);
  await scene.sync(referee);
  referee.setAwake(false);
  await scene.world.pass(3.5 * HOUR);
  const offer = (role) => packHandover(referee.app.store, { role, ccp: null }, "recent");
  assert.deepEqual([tells(offer("medic")), tells(readByOldApp(offer("referee")))], [false, false]);
  const spare = await take(scene, offer("referee"));
  assert.deepEqual([scoreOn(spare, scene), scoreOn(spare, scene).allied], [scoreOn(referee, scene), -1]);
  assert.equal(tells((await startPractice(spare.app)).setup), true);
  await take(scene, offer("medic"), spare);
  const { database } = spare.app.store;
  assert.equal(tells([spare.app.setup, await database.getAll("setups"), whole(spare, false)]), false);
});

test("a phone keeps a plan that a restore lost, until the organiser takes it back or leaves it out", async () => {
  const scene = new Scene();
  const referee = await scene.phone("referee");
  scene.server.command("backup");
  for (const [decision, plan] of [["leave-out", {}] as const, ["take-back", PLAN] as const]) {
    scene.server.restore();
    await scene.sync(referee);
    writePlan(scene.weekend);
    await scene.sync(referee);
    scene.server.restore();
    await scene.sync(referee);
    const keys = [`plan:${scene.weekend.scenario}`];
    assert.deepEqual([planOn(referee, scene), scene.weekend.lostKeys()], [PLAN, keys]);
    scene.weekend.api("POST", `/absent/${decision}`, { keys });
    await scene.sync(referee);
    assert.deepEqual([planOn(referee, scene), referee.app.setup.kept], [plan, undefined]);
  }
});

test("a referee's phone whose setup was stored by release 1.0 fetches the plan", async () => {
  const { scene, referee } = await played();
  const stored = scene.weekend.api("GET", "/setup");
  await referee.app.store.change((change) => {
    change.setup = stored;
  });
  assert.deepEqual(planOn(referee, scene), {});
  await scene.sync(referee);
  assert.deepEqual(planOn(referee, scene), PLAN);
});
