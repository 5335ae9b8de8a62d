import assert from "node:assert/strict";
import { test } from "node:test";
import { pack } from "../../../static/src/phone/relay/bundle";
import type { FakePhone } from "../fake-phone";
import { relay } from "../relaying";
import { Scene } from "./scene";

const namesOn = ({ app }: FakePhone) => app.setup.scenarios.map(({ name }) => name);

/** Gives the event a scenario with limited lives, and the phone the setup that release 1.0 would have fetched. */
async function warn(scene: Scene, phone: FakePhone) {
  const { weekend, server, world } = scene;
  const starts_at = new Date(world.now + 1).toISOString();
  weekend.api("POST", "/scenarios", { name: "Two lives", starts_at, settings: { lives: 2 } });
  await scene.sync(phone);
  const headers = { Authorization: `Bearer ${phone.app.store.meta.token}` };
  const { content } = server.request("GET", `/api/v1/events/${weekend.event}/setup`, headers);
  await phone.app.store.change((change) => {
    change.setup = JSON.parse(String(content));
  });
  assert.deepEqual(namesOn(phone), ["The crossroads", "UPDATE THIS APP 🛑 Times may be wrong in Two lives"]);
}

test("the warning to an old app is not passed to a new one, and goes once the app is updated", async () => {
  const scene = new Scene();
  const [old, other] = [await scene.phone("marshal"), await scene.phone("marshal")];
  other.signal = "none";
  await warn(scene, old);
  await relay(old.app, other.app, scene.world.chance, { confidential: false, setup: true });
  await old.reboot();
  await scene.sync(old);
  for (const phone of [old, other]) assert.deepEqual(namesOn(phone), ["The crossroads", "Two lives"]);
});

test("a new app puts the warning into a setup that it relays, for an old app that never reaches the server", async () => {
  const scene = new Scene();
  const [old, other] = [await scene.phone("marshal"), await scene.phone("marshal")];
  other.signal = "none";
  await warn(scene, old);
  await relay(old.app, other.app, scene.world.chance, { confidential: false, setup: true });
  const relayed = ({ app }: FakePhone) => pack(app.store, { records: "all", setup: true, confidential: false }).setup;
  for (const phone of [old, other]) assert.deepEqual(relayed(phone)?.scenarios, old.app.setup.scenarios);
});

test("a scenario that a restored server takes back from an old app has no warning in it", async () => {
  const scene = new Scene();
  const old = await scene.phone("marshal");
  scene.server.command("backup");
  await warn(scene, old);
  scene.server.restore();
  await scene.sync(old);
  scene.weekend.takeBackLost();
  const { name, notes } = scene.weekend.api("GET", "/scenarios").scenarios[1];
  assert.deepEqual([name, notes], ["Two lives", ""]);
});
