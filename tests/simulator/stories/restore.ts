import assert from "node:assert/strict";
import { test } from "node:test";
import type { Phone } from "../../../static/src/phone/phone";
import { setAside } from "../../../static/src/phone/sync/repairs";
import { relay } from "../relaying";
import { idsOf, Scene } from "./scene";

const waiting = (phone: Phone, scenario: string) =>
  [...phone.battle(scenario).subjects.values()].filter(({ status }) => status === "at_ccp").map(({ name }) => name);

const scenarioNames = ({ setup }: Phone) => setup.scenarios.map(({ name }) => name).sort();

/** A backup; then a new scenario, and a late man who is hit in it. */
async function playedAfterTheBackup(scene: Scene) {
  const marshal = await scene.phone("marshal");
  scene.server.command("backup");
  const scenario = scene.weekend.addScenario("Afternoon");
  const late = scene.weekend.api("POST", "/members", { name: "Late Larry", side: "allied" });
  await scene.sync(marshal);
  await marshal.app.record([{ kind: "arrived", scenario, subject: late.tag, ccp: "allied" }]);
  await scene.sync(marshal);
  return { marshal, scenario, late };
}

test("a phone plays on with the scenario and the man that a restore lost, and the organiser takes them back", async () => {
  const scene = new Scene();
  const { weekend } = scene;
  const { marshal, scenario, late } = await playedAfterTheBackup(scene);
  const before = weekend.api("GET", "/setup");
  scene.server.restore();
  await marshal.app.record([{ ...scene.arrival(), scenario }]);
  await scene.sync(marshal);
  const phone = await marshal.reboot();
  assert.deepEqual(waiting(phone, scenario).sort(), ["Late Larry", "Soldier 1"]);
  assert.deepEqual([phone.status.unsent, phone.status.rejected, scene.storedIds()], [0, 0, idsOf(phone.actions)]);
  assert.deepEqual(weekend.lostKeys(), [`scenario:${scenario}`, `member:${late.id}`]);

  weekend.takeBackLost();
  await scene.sync(marshal);
  const after = weekend.api("GET", "/setup");
  assert.deepEqual([after.scenarios, after.people], [before.scenarios, before.people]);
  const { scenarios, people, kept } = marshal.app.setup;
  assert.deepEqual([scenarios, people.length, kept, weekend.lostKeys()], [after.scenarios, 11, undefined, []]);
});

test("a man who took a spare tag after the backup is not turned back into a spare", async () => {
  const scene = new Scene();
  const { weekend } = scene;
  weekend.api("POST", "/spares", { count: 2 });
  const marshal = await scene.phone("marshal");
  scene.server.command("backup");
  const late = weekend.api("POST", "/members", { name: "Late Larry", side: "allied", number: "901" });
  await scene.sync(marshal);
  scene.server.restore();
  await scene.sync(marshal);
  await scene.sync(marshal);
  const holders = ({ people, spares }: Phone["setup"]) => [people.some(({ tag }) => tag === late.tag), spares.length];
  assert.deepEqual(holders(marshal.app.setup), [true, 1]);
  weekend.takeBackLost();
  assert.deepEqual(holders(weekend.api("GET", "/setup")), [true, 1]);
});

test("bookings at a CCP that a restore lost stay on the board, and go in when it is taken back", async () => {
  const scene = new Scene();
  const { weekend } = scene;
  const referee = await scene.phone("referee");
  scene.server.command("backup");
  weekend.api("PATCH", "", { ccps: [...weekend.api("GET", "").ccps, { id: "barn", side: "allied", name: "Barn" }] });
  await scene.sync(referee);
  await referee.app.record([{ ...scene.arrival(), ccp: "barn" }]);
  scene.server.restore();
  await scene.sync(referee);
  assert.deepEqual([waiting(referee.app, weekend.scenario), referee.app.status.unsent], [["Soldier 1"], 1]);
  weekend.takeBackLost();
  await scene.sync(referee);
  assert.deepEqual([referee.app.status.unsent, scene.storedIds()], [0, idsOf(referee.app.actions)]);
});

test("a record that was refused and set aside goes in by itself when its scenario is taken back", async () => {
  const scene = new Scene();
  const referee = await scene.phone("referee");
  referee.signal = "none";
  const { marshal, scenario } = await playedAfterTheBackup(scene);
  scene.server.restore();
  await relay(marshal.app, referee.app, scene.world.chance, { records: "all" });
  marshal.signal = "none";
  await scene.sync(referee);
  const { store } = referee.app;
  assert.equal(referee.app.status.rejected, 1);
  await setAside(store, store.log.rejected(store.meta.epoch));

  const { scenarios } = marshal.app.setup;
  scene.weekend.api("POST", "/absent", { scenarios });
  scene.weekend.takeBackLost();
  await scene.sync(referee);
  assert.deepEqual([scene.storedIds(), waiting(referee.app, scenario).length], [idsOf(marshal.app.actions), 1]);
});

test("what the organiser leaves out, phones drop, and its records stay in the log", async () => {
  const scene = new Scene();
  const { marshal } = await playedAfterTheBackup(scene);
  scene.server.restore();
  await scene.sync(marshal);
  scene.weekend.api("POST", "/absent/leave-out", { keys: scene.weekend.lostKeys() });
  await scene.sync(marshal);
  assert.deepEqual([scenarioNames(marshal.app), marshal.app.setup.people.length], [["The crossroads"], 10]);
  assert.deepEqual([scene.weekend.lostKeys(), scene.storedIds().length, marshal.app.status.rejected], [[], 1, 0]);
});

for (const first of ["the phone that knows", "the phone that does not"]) {
  test(`a man deleted since the backup does not pass for lost, when ${first} syncs first`, async () => {
    const scene = new Scene();
    const { weekend } = scene;
    const { marshal: unaware, scenario, late } = await playedAfterTheBackup(scene);
    const aware = await scene.phone("referee");
    unaware.signal = "none";
    weekend.api("DELETE", `/members/${late.id}`);
    await scene.sync(aware);
    scene.server.restore();
    await scene.sync(...(first === "the phone that knows" ? [aware, unaware] : [unaware, aware]), unaware);
    assert.deepEqual([weekend.lostKeys(), unaware.app.setup.people.length], [[`scenario:${scenario}`], 10]);
  });
}

test("a later setup from another phone does not empty the board either", async () => {
  const scene = new Scene();
  const { marshal, scenario } = await playedAfterTheBackup(scene);
  marshal.signal = "none";
  scene.server.restore();
  await scene.world.pass(60_000);
  const newcomer = await scene.phone("referee");
  const receipt = await relay(newcomer.app, marshal.app, scene.world.chance, { setup: true });
  assert.deepEqual([receipt.setup, waiting(marshal.app, scenario)], ["taken", ["Late Larry"]]);
});

test("a deleted scenario leaves the phones, unless one played it while out of signal", async () => {
  const scene = new Scene();
  const { weekend } = scene;
  const [played, unplayed] = [weekend.addScenario("Played"), weekend.addScenario("Unplayed")];
  const marshal = await scene.phone("marshal");
  marshal.signal = "none";
  await marshal.app.record([{ ...scene.arrival(), scenario: played }]);
  for (const id of [played, unplayed]) scene.server.api("DELETE", `/scenarios/${id}`);
  await scene.sync(marshal);
  assert.deepEqual(scenarioNames(marshal.app), ["Played", "The crossroads"]);
  assert.deepEqual([waiting(marshal.app, played), scene.storedIds()], [["Soldier 1"], idsOf(marshal.app.actions)]);
  assert.deepEqual(weekend.lostKeys(), []);
});
