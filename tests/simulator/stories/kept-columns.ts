import assert from "node:assert/strict";
import { test } from "node:test";
import { find } from "../../../static/src/battle/core/aliases";
import { type Bundle, pack } from "../../../static/src/phone/relay/bundle";
import { packHandover, takeOver } from "../../../static/src/phone/relay/handover";
import { receive } from "../../../static/src/phone/relay/receiving";
import { offerOf } from "../../../static/src/phone/sync/lost-setup";
import { checksOf } from "../../../static/src/screens/gate/check-marks";
import { owed } from "../../../static/src/screens/gate/checks";
import type { FakePhone } from "../fake-phone";
import { Scene } from "./scene";

const MARKERS = { check: "Zlotys", contact: "Kinsman", note: "Marmalade" };
const SEES = {
  organiser: ["check", "contact", "note"],
  referee: ["contact"],
  gate: ["check", "note"],
  marshal: [],
  medic: [],
};
const ROLES = Object.keys(SEES);

const kindsIn = (held: unknown) => Object.keys(MARKERS).filter((kind) => JSON.stringify(held).includes(MARKERS[kind]));
const postFor = (role) => ({ role, ccp: role === "marshal" ? "allied" : null });
const whole = ({ app }: FakePhone) => pack(app.store, { records: "all", setup: true, confidential: true });

function sceneWithColumns(): Scene {
  const scene = new Scene();
  const headings = { Paid: "check", ICE: "contact", Remarks: "note" };
  const form = [
    ...["--cut", 'Content-Disposition: form-data; name="corrections"', "", JSON.stringify({ headings })],
    ...["--cut", 'Content-Disposition: form-data; name="file"; filename="roster.csv"', ""],
    ...["Number,Name,Side,Paid,ICE,Remarks", "50,Al Day,allied,owes Zlotys,Kinsman 0170 555 1234,Marmalade"],
    ...["--cut--", ""],
  ];
  scene.weekend.api("POST", "/roster", form.join("\r\n"), "multipart/form-data; boundary=cut");
  return scene;
}

async function take(scene: Scene, offer: Bundle, spare = scene.blankPhone()) {
  spare.signal = "none";
  spare.use(await takeOver(offer, "Sam", scene.world.now, spare.platform()));
  return spare;
}

test("a relay carries no kept column, and a phone that takes a newer setup keeps exactly its own", async () => {
  const scene = sceneWithColumns();
  const phones = [];
  for (const role of ROLES) phones.push(await scene.phone(role));
  for (const role of ROLES) {
    scene.weekend.api("POST", "/spares", { count: 1 });
    for (const phone of phones) phone.signal = "none";
    const giver = await scene.phone(role);
    assert.deepEqual(kindsIn(giver.app.setup), SEES[role]);
    assert.deepEqual(kindsIn([whole(giver), offerOf(giver.app.setup)]), []);
    for (const { app } of phones) {
      assert.equal((await receive(app.store, whole(giver))).setup, "taken");
      assert.deepEqual(kindsIn(app.setup), SEES[app.identity.role]);
    }
  }
});

test("a hand-over carries the post's columns, outside the setup, and a phone drops those of its old post", async () => {
  const scene = sceneWithColumns();
  const [organiser, referee] = [await scene.phone("organiser"), await scene.phone("referee")];
  for (const role of ROLES) {
    const offer = packHandover(organiser.app.store, postFor(role), "all");
    assert.deepEqual([kindsIn(offer), kindsIn(offer.setup)], [SEES[role], []]);
    assert.deepEqual(kindsIn((await take(scene, offer)).app.setup), SEES[role]);
  }
  const fromReferee = packHandover(referee.app.store, postFor("gate"), "all");
  assert.deepEqual(kindsIn(fromReferee), []);
  assert.deepEqual(kindsIn((await take(scene, fromReferee, await scene.phone("gate"))).app.setup), SEES.gate);
  scene.weekend.api("POST", "/spares", { count: 1 });
  const demoted = await take(scene, fromReferee, await scene.phone("referee"));
  assert.deepEqual(kindsIn(demoted.app.setup), []);
  await scene.sync(demoted);
  assert.deepEqual(kindsIn(demoted.app.setup), SEES.gate);
});

test("a marshal carries the gate's mark to the server, and it follows a walk-on who is linked", async () => {
  const scene = sceneWithColumns();
  const [gate, marshal] = [await scene.phone("gate"), await scene.phone("marshal")];
  const owedBy = (name: string) => {
    const battle = gate.app.battle(scene.weekend.scenario);
    return owed(checksOf(gate.app.setup, battle, find(battle, name)));
  };
  const owing = () => scene.weekend.api("GET", "/kept-columns").owing.some(({ who }) => who.number === "50");
  gate.signal = "none";
  await gate.app.record([{ kind: "walk_on", subject: "#900", name: "Al Day", side: "allied" }]);
  await gate.app.record([{ kind: "check_met", token: owedBy("#900")[0].token }]);
  assert.deepEqual([owedBy("#900").length, owedBy("#50")[0].text, owing()], [0, "owes Zlotys", true]);
  await gate.app.record([{ kind: "linked", subject: "#900", to: "#50" }]);
  await receive(marshal.app.store, whole(gate));
  await scene.sync(marshal);
  assert.deepEqual([owedBy("#50"), owing()], [[], false]);
});

test("erased columns leave a phone at its next sync, or with a newer setup from another phone", async () => {
  const scene = sceneWithColumns();
  const [gate, referee] = [await scene.phone("gate"), await scene.phone("referee")];
  referee.signal = "none";
  scene.weekend.api("DELETE", "/kept-columns");
  await scene.sync(gate);
  assert.deepEqual(kindsIn([gate.app.setup, referee.app.setup]), ["contact"]);
  await receive(referee.app.store, whole(gate));
  assert.deepEqual(kindsIn(referee.app.setup), []);
});

test("a phone whose setup was stored by release 1.0 fetches its columns", async () => {
  const scene = sceneWithColumns();
  const gate = await scene.phone("gate");
  await gate.app.store.change((change) => {
    change.setup = { ...change.setup, columns: undefined };
  });
  await scene.sync(gate);
  assert.deepEqual(kindsIn(gate.app.setup), SEES.gate);
});
