import assert from "node:assert/strict";
import { test } from "node:test";
import { setOffset } from "../../../static/src/phone/clock/retiming";
import { setAside } from "../../../static/src/phone/sync/repairs";
import { checksOf } from "../../../static/src/screens/readiness/checks";
import type { FakePhone } from "../fake-phone";
import { MINUTE } from "../world";
import { Scene } from "./scene";

Object.assign(globalThis, { isSecureContext: true });
// Node has its own from version 21.
globalThis.navigator ??= {} as Navigator;

async function failing({ app }: FakePhone): Promise<string[]> {
  const findings = { ...(await app.store.platform.equipment()), persistent: true, updateWaiting: false };
  return checksOf(findings, app, app.setup.scenarios[0]).flatMap(({ title, ready }) => (ready ? [] : [title]));
}

test("a slow phone is not ready until it is put right, and tells the desk so", async () => {
  const scene = new Scene();
  const marshal = await scene.phone("marshal", -20 * MINUTE);
  const reported = () => scene.weekend.api("GET", "/devices").devices[0].readiness.clock_checked;
  assert.deepEqual([await failing(marshal), reported()], [["Clock"], false]);
  await setOffset(marshal.app.store, 20 * MINUTE);
  await scene.sync(marshal);
  assert.deepEqual([await failing(marshal), reported()], [[], true]);
});

test("rejected records hold up the phone and the roll call until they are set aside", async () => {
  const scene = new Scene();
  const marshal = await scene.phone("marshal");
  const { store } = marshal.app;
  const reasons = () => scene.weekend.api("GET", "/roll-call").phones.flatMap(({ reasons }) => reasons);
  await marshal.app.record([0, 1].map((nth) => ({ ...scene.arrival(nth), ccp: "axis" })));
  await marshal.app.record([scene.arrival(2)]);
  await scene.sync(marshal);
  assert.deepEqual([await failing(marshal), reasons()], [["Records"], ["2 records rejected"]]);
  await setAside(store, store.log.rejected(store.meta.epoch));
  await scene.sync(marshal);
  assert.deepEqual([await failing(marshal), reasons()], [[], []]);
});

test("a phone whose event the server does not know is not ready, after a restart with no signal too", async () => {
  const scene = new Scene();
  const marshal = await scene.phone("marshal");
  scene.server.command("backup");
  scene.weekend.api("DELETE", "");
  await scene.sync(marshal);
  marshal.signal = "none";
  await marshal.reboot();
  assert.deepEqual(await failing(marshal), ["Server"]);
  scene.server.restore();
  await scene.sync(marshal);
  assert.deepEqual(await failing(marshal), []);
});
