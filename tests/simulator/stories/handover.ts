import assert from "node:assert/strict";
import { test } from "node:test";
import type { Post } from "../../../static/src/battle/core/posts";
import { type Bundle, pack } from "../../../static/src/phone/relay/bundle";
import { costsItsPost, packHandover, takeOver } from "../../../static/src/phone/relay/handover";
import { receive, stayedBehind } from "../../../static/src/phone/relay/receiving";
import type { FakePhone } from "../fake-phone";
import { HOUR, MINUTE } from "../world";
import { Scene } from "./scene";

const MARSHAL: Post = { role: "marshal", ccp: "allied" };
const offerOf = ({ app }: FakePhone) => packHandover(app.store, MARSHAL, "recent");

async function take(scene: Scene, offer: Bundle, name = "Sam", spare = scene.blankPhone()) {
  spare.signal = "none";
  spare.use(await takeOver(offer, name, scene.world.now, spare.platform()));
  return spare;
}

test("a hand-over carries everyone on the board however long ago he came, and not those who have gone", async () => {
  const scene = new Scene();
  const referee = await scene.phone("referee");
  const { scenario } = scene.weekend;
  const about = (nth: number, kind: string) => ({ kind, scenario, subject: scene.arrival(nth).subject });
  await referee.app.record([scene.arrival(0), scene.arrival(1), about(3, "captured"), about(4, "captured")]);
  await scene.world.pass(0);
  referee.setAwake(false);
  await scene.world.pass(31 * MINUTE);
  await referee.app.record([
    about(1, "sent_out"),
    { kind: "scenario_amended", scenario, settings: { pause_policy: "freeze" } },
  ]);
  await referee.app.record([scene.arrival(2), { kind: "paused", scenario }]);
  await scene.world.pass(2 * HOUR + 10 * MINUTE);
  referee.setAwake(true);
  await referee.app.record([scene.arrival(4), about(4, "sent_out")]);
  await scene.sync(referee);
  const spare = await take(scene, offerOf(referee));
  const board = ({ app }: FakePhone) =>
    [0, 1, 2, 3, 4].map((nth) => app.battle(scenario).subjects.get(scene.arrival(nth).subject as string)?.status);
  assert.deepEqual(board(referee).slice(0, 3), ["ready", "in_play", "at_ccp"]);
  assert.deepEqual(board(spare), board(referee));
  assert.ok(spare.app.actions.every(({ subject }) => subject !== scene.arrival(1).subject));
});

test("two spares that scan one code are two phones, and one that scans it twice is one", async () => {
  const scene = new Scene();
  const offer = offerOf(await scene.phone("marshal"));
  const [sam, jo] = [await take(scene, offer, "Sam"), await take(scene, offer, "Jo")];
  await take(scene, offer, "Jo", jo);
  await sam.app.record([scene.arrival(0)]);
  await jo.app.record([scene.arrival(1)]);
  await scene.sync(sam, jo);
  await take(scene, offer, "Jo", jo);
  await scene.sync(jo);
  const { devices } = scene.weekend.api("GET", "/devices");
  const nameOf = ({ device }) => devices.find(({ id }) => id === device).name;
  assert.deepEqual([devices.length, scene.weekend.actions().map(nameOf)], [3, ["Sam", "Jo"]]);
});

test("a spare whose giver was revoked shows at the desk by name, and sends everything once reinstated", async () => {
  const scene = new Scene();
  const giver = await scene.phone("marshal");
  const spare = await take(scene, offerOf(giver));
  const actions = await spare.app.record([scene.arrival()]);
  scene.weekend.api("POST", "/devices/revoke", { device: giver.app.identity.device });
  await scene.sync(spare);
  assert.match(spare.app.status.problem?.message ?? "", /reinstate/);
  const listed = scene.weekend.api("GET", "/devices").devices.find(({ name }) => name === "Sam");
  scene.weekend.api("POST", "/devices/reinstate", { device: listed.id });
  await scene.sync(spare);
  assert.deepEqual([listed.revoked, spare.app.status.problem, scene.weekend.actions()], [true, null, actions]);
});

test("a hand-over costs a referee his post, and costs a marshal of that CCP nothing", async () => {
  const scene = new Scene();
  const phones = [await scene.phone("referee"), await scene.phone("marshal"), await new Scene().phone("marshal")];
  const offer = offerOf(await scene.phone("marshal"));
  assert.deepEqual(
    phones.map(({ app }) => costsItsPost(app, offer)),
    [true, false, true],
  );
});

test("both phones count an incident note that stays behind, until the server or a referee has it", async () => {
  const scene = new Scene();
  const [medic, marshal, referee] = [
    await scene.phone("medic"),
    await scene.phone("marshal"),
    await scene.phone("referee"),
  ];
  await medic.app.record([{ kind: "incident", note: "Wasp sting" }]);
  await scene.sync(medic);
  medic.signal = marshal.signal = referee.signal = "none";
  await medic.app.record([{ kind: "incident", note: "Broken wrist" }]);
  const behind = async ({ app }: FakePhone, confidential: boolean, records: "recent" | "unsent" = "recent") => {
    const bundle = pack(medic.app.store, { records, setup: false, confidential });
    await receive(app.store, bundle);
    return [bundle.undelivered?.length, stayedBehind(app.store, bundle)];
  };
  assert.deepEqual(await behind(marshal, false), [1, 1]);
  assert.deepEqual(await behind(marshal, true, "unsent"), [0, 1]);
  assert.deepEqual(await behind(referee, false), [1, 1]);
  assert.deepEqual(await behind(referee, true), [0, 0]);
  assert.deepEqual(await behind(referee, false), [1, 0]);
});
