import assert from "node:assert/strict";
import { test } from "node:test";
import { acknowledgeCorrection, mistimed, setOffset } from "../../../static/src/sync/remedies";
import type { Handset } from "../handset";
import { relay } from "../relaying";
import { HOUR, MINUTE, SECOND } from "../world";
import { Scene } from "./scene";

const minutesOut = ({ app, world }: Handset) => Math.round((app.now() - world.now) / MINUTE) + 0;
const warning = ({ app }: Handset) => app.status.clockWarning?.message ?? "none";

async function pocket(handset: Handset, meanwhile: () => void = () => {}) {
  handset.setAwake(false);
  await handset.world.pass(HOUR);
  meanwhile();
  handset.setAwake(true);
  await handset.world.pass(0);
}

test("a phone ten minutes fast gives the right wait, after a reboot with no signal too", async () => {
  const marshal = await new Scene().phone("marshal", 10 * MINUTE);
  marshal.signal = "none";
  await marshal.reboot();
  assert.equal(minutesOut(marshal), 0);
  assert.match(warning(marshal), /10 min from the event's time/);
});

test("an hour in a pocket is no jump", async () => {
  const marshal = await new Scene().phone("marshal");
  marshal.signal = "none";
  await pocket(marshal);
  assert.deepEqual([minutesOut(marshal), warning(marshal)], [0, "none"]);
});

test("a clock put back is allowed for once, however many tabs see it", async () => {
  const scene = new Scene();
  const marshal = await scene.phone("marshal");
  marshal.signal = "none";
  await marshal.openTab();
  marshal.clockError = -20 * MINUTE;
  for (const tab of [...marshal.tabs, ...marshal.tabs]) {
    assert.equal(Math.round((tab.now() - scene.world.now) / MINUTE) + 0, 0);
    await scene.world.pass(SECOND);
  }
  assert.match(warning(marshal), /jumped by 20 min/);
  await scene.sync(marshal);
  assert.deepEqual([minutesOut(marshal), warning(marshal)], [0, "none"]);
});

test("a clock put forward is warned of at once, and the server settles it", async () => {
  const scene = new Scene();
  const marshal = await scene.phone("marshal");
  marshal.signal = "none";
  marshal.clockError = 7 * MINUTE;
  const actions = await marshal.app.record([scene.arrival()]);
  assert.match(warning(marshal), /jumped by 7 min/);
  await scene.sync(marshal);
  await marshal.app.record([scene.arrival(1)]);
  assert.equal(minutesOut(marshal), 0);
  assert.match(warning(marshal), /was 7 min fast/);
  assert.deepEqual(mistimed(marshal.app.notebook), actions);
  await acknowledgeCorrection(marshal.app.notebook);
  assert.equal(warning(marshal), "none");
});

test("a reply from just before a jump does not vouch for the clock after it", async () => {
  const scene = new Scene();
  const marshal = await scene.phone("marshal");
  scene.weekend.enlist(1);
  const before = marshal.requests;
  const syncing = marshal.app.syncNow();
  // The second request, for the new roster, comes between the server's time and the storing of it.
  while (marshal.requests < before + 2) await scene.world.pass(5);
  marshal.clockError = 7 * MINUTE;
  await scene.world.finish(syncing);
  assert.match(warning(marshal), /jumped by 7 min/);
});

test("a phone that wakes from a flat battery in the past says so", async () => {
  const marshal = await new Scene().phone("marshal");
  marshal.signal = "none";
  marshal.kill();
  marshal.clockError = -5 * 24 * HOUR;
  await marshal.reboot();
  await marshal.world.pass(0);
  assert.match(warning(marshal), /jumped by 5 days/);
});

test("a wrong clock that the network puts right changes no wait", async () => {
  const marshal = await new Scene().phone("marshal", -10 * MINUTE);
  await setOffset(marshal.app.notebook, 10 * MINUTE);
  marshal.signal = "none";
  marshal.clockError = 0;
  assert.deepEqual([minutesOut(marshal), warning(marshal)], [0, "none"]);
});

test("a server that reboots into the past moves no phone's time, and is asked about once", async () => {
  const scene = new Scene();
  const marshal = await scene.phone("marshal");
  await pocket(marshal, () => Object.assign(scene.server, { clockError: -47 * MINUTE }));
  await scene.sync(marshal);
  assert.equal(minutesOut(marshal), 0);
  assert.match(warning(marshal), /the server are 47 min apart/);
  await setOffset(marshal.app.notebook, 0);
  for (const clockError of [-47 * MINUTE, 0]) {
    scene.server.clockError = clockError;
    await scene.sync(marshal);
    assert.deepEqual([minutesOut(marshal), warning(marshal)], [0, "none"]);
  }
});

test("a phone that joins a server which booted days behind keeps its own time", async () => {
  const scene = new Scene();
  scene.server.clockError = -72 * HOUR;
  const marshal = await scene.phone("marshal");
  assert.equal(minutesOut(marshal), 0);
  assert.match(warning(marshal), /3 days apart/);
});

test("a jump in the pocket comes to light when two phones meet", async () => {
  const scene = new Scene();
  const [marshal, referee] = [await scene.phone("marshal"), await scene.phone("referee")];
  marshal.signal = referee.signal = "none";
  await pocket(marshal, () => Object.assign(marshal, { clockError: 15 * MINUTE }));
  await relay(referee.app, marshal.app, scene.world.chance);
  assert.match(warning(marshal), /the one it scanned are 15 min apart/);
});
