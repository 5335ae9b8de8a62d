import assert from "node:assert/strict";
import { test } from "node:test";
import { sign } from "../../../static/src/phone/records";
import { type Bundle, pack, readBundle } from "../../../static/src/phone/relay/bundle";
import { packHandover, takeOver } from "../../../static/src/phone/relay/handover";
import { receive } from "../../../static/src/phone/relay/receiving";
import { gapsIn } from "../../../static/src/phone/storage/gaps";
import type { FakePhone } from "../fake-phone";
import { forge, relay, scan } from "../relaying";
import { MINUTE } from "../world";
import { idsOf, Scene } from "./scene";

async function outOfRange(...roles: string[]) {
  const scene = new Scene();
  const phones: FakePhone[] = [];
  for (const role of roles) phones.push(await scene.phone(role));
  for (const phone of phones) phone.signal = "none";
  return { scene, chance: scene.world.chance, phones };
}

const everything = ({ app }: FakePhone, confidential = false) =>
  pack(app.store, { records: "all", setup: true, confidential });
const partisans = ({ app }: FakePhone) => app.setup.people.filter(({ role }) => role === "partisan").length;

test("a medic carries a marshal's board to the server under the marshal's name", async () => {
  const {
    scene,
    chance,
    phones: [marshal, medic],
  } = await outOfRange("marshal", "medic");
  const actions = await marshal.app.record([scene.arrival(0), scene.arrival(1)]);
  assert.deepEqual(await relay(marshal.app, medic.app, chance), {
    fresh: 2,
    known: 0,
    refused: 0,
    server: "none",
    setup: "none",
  });
  assert.deepEqual(await relay(marshal.app, medic.app, chance), {
    fresh: 0,
    known: 2,
    refused: 0,
    server: "none",
    setup: "none",
  });
  await scene.sync(medic, marshal);
  assert.deepEqual([scene.weekend.actions(), marshal.app.status.unsent], [actions, 0]);
});

test("a forged copy gives way to the real record, whichever comes first", async () => {
  const {
    scene,
    chance,
    phones: [marshal, fooled, forewarned],
  } = await outOfRange("marshal", "referee", "referee");
  const actions = await marshal.app.record([scene.arrival()]);
  await relay(marshal.app, forewarned.app, chance);
  for (const { app } of [marshal, fooled, forewarned]) await relay(marshal.app, app, chance, {}, forge);
  assert.deepEqual([marshal.app.actions, forewarned.app.actions], [actions, actions]);
  await scene.sync(fooled);
  assert.deepEqual([scene.weekend.actions(), fooled.app.actions, fooled.app.status.rejected], [actions, actions, 0]);
});

test("a referee who carries a marshal's record lends it none of his rights", async () => {
  const {
    scene,
    chance,
    phones: [marshal, referee],
  } = await outOfRange("marshal", "referee");
  await marshal.app.record([
    { ...scene.arrival(0), ccp: "axis" },
    { ...scene.arrival(1), override: "I say so" },
  ]);
  assert.equal((await relay(marshal.app, referee.app, chance)).refused, 2);
  assert.deepEqual(referee.app.actions, []);
});

test("a kind from a newer version is kept and passed on word for word", async () => {
  const {
    scene,
    chance,
    phones: [newer, marshal, referee],
  } = await outOfRange("referee", "marshal", "referee");
  await newer.recordUnchecked([{ kind: "flare_fired", scenario: scene.weekend.scenario, colour: ["grün"] }]);
  await relay(newer.app, marshal.app, chance);
  await relay(await marshal.reboot(), referee.app, chance);
  assert.deepEqual(everything(referee).records, everything(newer).records);
  assert.equal(referee.app.battle(scene.weekend.scenario).conflicts.length, 0);
});

test("only a referee learns of incident notes and partisans", async () => {
  const {
    scene,
    chance,
    phones: [referee, marshal, second],
  } = await outOfRange("referee", "marshal", "referee");
  const actions = await referee.app.record([
    { kind: "incident", note: "Broken wrist" },
    { kind: "walk_on", subject: "#77", name: "Lise", role: "partisan" },
  ]);
  assert.doesNotMatch(
    JSON.stringify({ ...everything(referee), setup: everything(referee).setup?.people }),
    /wrist|partisan/,
  );
  await receive(marshal.app.store, everything(referee, true));
  assert.doesNotMatch(JSON.stringify(marshal.app.store.log.held), /wrist|partisan/);
  assert.deepEqual([idsOf(marshal.app.actions), marshal.app.status.unsent], [idsOf(actions), 0]);

  await relay(marshal.app, second.app, chance);
  await relay(referee.app, second.app, chance, { confidential: true });
  await scene.sync(second);
  assert.deepEqual([second.app.actions, scene.weekend.actions()], [actions, actions]);
});

test("a new roster and scenario pass from a marshal to a referee, who still knows the partisans", async () => {
  const {
    scene,
    chance,
    phones: [marshal, referee],
  } = await outOfRange("marshal", "referee");
  const stale = everything(referee);
  scene.weekend.enlist(2);
  scene.weekend.addScenario("Afternoon");
  await scene.sync(marshal);
  assert.equal((await relay(marshal.app, referee.app, chance)).setup, "not_enclosed");
  assert.equal((await relay(marshal.app, referee.app, chance, { setup: true })).setup, "taken");
  assert.equal((await receive(referee.app.store, stale)).setup, "none");
  const { people, scenarios } = (await referee.reboot()).setup;
  assert.deepEqual([people.length, scenarios.length, partisans(referee), partisans(marshal)], [12, 2, 1, 0]);
});

test("a false roster lasts only until the server is reached, and a damaged one is not taken", async () => {
  const {
    scene,
    phones: [marshal],
  } = await outOfRange("marshal");
  const altered = (changes: object) => {
    const bundle = everything(marshal);
    return {
      ...bundle,
      edition: { ...bundle.edition, revision: 999 },
      setup: { ...bundle.setup, revision: 999, ...changes },
    } as Bundle;
  };
  for (const damage of [
    { people: [null] },
    { scenarios: "none" },
    { event: { ...marshal.app.setup.event, timezone: "Mars" } },
  ]) {
    assert.equal((await receive(marshal.app.store, altered(damage))).setup, "damaged");
  }
  assert.equal((await receive(marshal.app.store, altered({ people: [] }))).setup, "taken");
  await scene.sync(marshal);
  assert.equal(marshal.app.setup.people.length, 10);
});

test("a bad file is refused in plain words, and a bad record spoils no other", async () => {
  const {
    scene,
    phones: [marshal, referee],
  } = await outOfRange("marshal", "referee");
  const [, last] = await marshal.app.record([scene.arrival(0), scene.arrival(1)]);
  const bundle = everything(marshal);
  assert.throws(() => readBundle(JSON.stringify(bundle).slice(0, 200)), /cut short/);
  assert.throws(() => readBundle("[]"), /not a file of Umpire records/);
  assert.throws(() => readBundle(JSON.stringify({ ...bundle, version: 2 })), /newer version/);
  await assert.rejects(receive(referee.app.store, { ...bundle, event: "other" }), /another event/);

  const rubbish = [
    null,
    7,
    { body: "null", mac: null },
    { body: "{", mac: "" },
    sign({ ...last, at: "noon" }, "00"),
    sign({ ...last, device: 7 }, "00"),
  ];
  const receipt = await receive(referee.app.store, {
    ...bundle,
    records: [...rubbish, bundle.records[1]],
  } as Bundle);
  assert.deepEqual([receipt.refused, referee.app.actions], [rubbish.length, [last]]);
  assert.deepEqual(gapsIn(referee.app.store.log), [{ device: last.device, missing: 1 }]);
});

test("a spare that has never met the server takes over a CCP, and the server knows it later", async () => {
  const {
    scene,
    chance,
    phones: [marshal],
  } = await outOfRange("marshal");
  const first = await marshal.app.record([scene.arrival(0)]);
  assert.throws(() => packHandover(marshal.app.store, { role: "referee", ccp: null }, "recent"), /only that same post/);
  const { bundle, senderNow } = scan(
    packHandover(marshal.app.store, { role: "marshal", ccp: "allied" }, "recent"),
    marshal.app.now(),
    chance,
  );
  marshal.kill();

  const spare = Object.assign(scene.blankPhone(), { signal: "none", clockError: 9 * MINUTE });
  spare.use(await takeOver(bundle, "Sam", senderNow, spare.platform()));
  await scene.world.pass(MINUTE);
  const second = await (await spare.reboot()).record([scene.arrival(1)]);
  assert.ok(Math.abs(Date.parse(second[0].at) - scene.world.now) < 2_000);
  assert.equal(spare.app.battle(scene.weekend.scenario).subjects.get(first[0].subject as string)?.status, "at_ccp");
  await scene.sync(spare);
  assert.deepEqual(scene.weekend.actions(), [...first, ...second]);
  assert.ok(spare.app.setup.devices.some(({ name, ccp }) => name === "Sam" && ccp === "allied"));
});
