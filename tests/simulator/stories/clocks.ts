import assert from "node:assert/strict";
import { test } from "node:test";
import { toldDifference } from "../../../static/src/battle/spoken-time";
import { reversalOf } from "../../../static/src/components/recording/undo/reversal";
import { acknowledgeCorrection, mistimed, retimeAll, setOffset } from "../../../static/src/phone/clock/retiming";
import { offsetForWatch, undisputedDate } from "../../../static/src/screens/readiness/set-time";
import type { FakePhone } from "../fake-phone";
import { relay } from "../relaying";
import { HOUR, MINUTE, SECOND } from "../world";
import { Scene } from "./scene";

const minutesOut = ({ app, world }: FakePhone) => Math.round((app.now() - world.now) / MINUTE) + 0;
const warning = ({ app }: FakePhone) => app.status.clockWarning?.message ?? "none";

async function pocket(phone: FakePhone, meanwhile: () => void = () => {}) {
  phone.setAwake(false);
  await phone.world.pass(HOUR);
  meanwhile();
  phone.setAwake(true);
  await phone.world.pass(0);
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
  assert.deepEqual(mistimed(marshal.app.store), actions);
  await acknowledgeCorrection(marshal.app.store);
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
  await setOffset(marshal.app.store, 10 * MINUTE);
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
  await setOffset(marshal.app.store, 0);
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

/** The clock is set in another app, with this one hidden and the phone awake but for `asleep`. */
async function setClockInSettings(phone: FakePhone, clockError: number, asleep = 0) {
  phone.setAwake(false);
  await phone.world.pass(asleep);
  phone.clockError = clockError;
  phone.setAwake(true);
  await phone.world.pass(0);
}

async function knownToBeOut(minutes: number) {
  const scene = new Scene();
  const marshal = await scene.phone("marshal", minutes * MINUTE);
  await setOffset(marshal.app.store, -minutes * MINUTE);
  marshal.signal = "none";
  return { scene, marshal };
}

for (const [minutes, asleep] of [
  [-20, 0],
  [-20, 40 * SECOND],
  [20, 0],
  [20, 5 * MINUTE],
]) {
  test(`a clock ${minutes} min out that is mended out of sight, with ${asleep} ms of sleep, gives the right time`, async () => {
    const { scene, marshal } = await knownToBeOut(minutes);
    await setClockInSettings(marshal, 0, asleep);
    assert.equal(minutesOut(marshal), 0);
    await scene.sync(marshal);
    assert.deepEqual([minutesOut(marshal), warning(marshal)], [0, "none"]);
  });
}

for (const minutes of [-20, 20]) {
  for (const mended of [true, false]) {
    test(`after an hour shut, a clock ${minutes} min out (mended: ${mended}) is asked about, with the right time on offer`, async () => {
      const { marshal } = await knownToBeOut(minutes);
      marshal.kill();
      await marshal.world.pass(HOUR);
      if (mended) marshal.clockError = 0;
      const { store } = await marshal.reboot();
      await marshal.world.pass(0);
      assert.match(warning(marshal), /was 20 min out, and may have been changed/);
      const { offset, doubt } = store.meta.clock;
      assert.equal(mended ? doubt?.rival : offset, 0 - marshal.clockError);
    });
  }
}

for (const minutes of [-20, 20]) {
  test(`a clock moved by ${minutes} min and then put right again is right, in both tabs`, async () => {
    const marshal = await new Scene().phone("marshal");
    marshal.signal = "none";
    await marshal.openTab();
    for (const clockError of [minutes * MINUTE, 0]) {
      marshal.clockError = clockError;
      for (const tab of marshal.tabs) {
        tab.now();
        await marshal.world.pass(SECOND);
      }
    }
    assert.deepEqual([minutesOut(marshal), warning(marshal)], [0, "none"]);
  });

  test(`a clock moved by ${minutes} min and put right again, both out of sight, is right`, async () => {
    const marshal = await new Scene().phone("marshal");
    marshal.signal = "none";
    await setClockInSettings(marshal, minutes * MINUTE);
    await setClockInSettings(marshal, 0);
    const { offset, doubt } = marshal.app.store.meta.clock;
    // Out of sight, the move forward passed for sleep, so the move back can only be asked about.
    assert.ok(Math.abs(minutes < 0 ? offset : (doubt?.rival ?? offset)) < SECOND);
  });
}

test("a phone a day fast is not set by a watch until it is given the date", async () => {
  const scene = new Scene();
  const marshal = await scene.phone("marshal", 24 * HOUR);
  const { app } = marshal;
  const zone = app.setup.event.timezone;
  await app.record([{ ...scene.arrival(), told: new Date(app.now() + 30 * MINUTE).toISOString() }]);
  const { clock } = app.store.meta;
  assert.equal(undisputedDate(clock, app.now(), zone), "");
  await setOffset(app.store, offsetForWatch(clock, app.now(), { date: "2026-06-06", time: "08:00" }, zone));
  await scene.world.pass(0);
  assert.ok(Math.abs(app.now() - scene.world.now) <= 30 * SECOND);
  assert.equal(undisputedDate(app.store.meta.clock, app.now(), zone), "2026-06-06");
  const man = app.battle(scene.weekend.scenario).subjects.get(scene.arrival().subject as string);
  assert.deepEqual([man?.status, man && toldDifference(man)], ["at_ccp", null]);
  assert.throws(() => offsetForWatch(clock, app.now(), { date: "2026-03-08", time: "02:30" }, zone), /no 02:30/);
});

test("the men that a fast phone booked stay on its board when it is put right, and get their true times", async () => {
  const scene = new Scene();
  const marshal = await scene.phone("marshal");
  const { app } = marshal;
  marshal.signal = "none";
  await setClockInSettings(marshal, 20 * MINUTE);
  const book = async (nth: number, minutesBeforeTheNext: number) => {
    await app.record([{ ...scene.arrival(nth), told: new Date(app.now() + 30 * MINUTE).toISOString() }]);
    await scene.world.pass(minutesBeforeTheNext * MINUTE);
  };
  await book(0, 20);
  await book(1, 5);
  const man = (nth: number) => app.battle(scene.weekend.scenario).subjects.get(scene.arrival(nth).subject as string);
  const minutesLeft = () => [0, 1].map((nth) => Math.round(((man(nth)?.due_at ?? 0) - scene.world.now) / MINUTE));

  await setOffset(app.store, -20 * MINUTE);
  await scene.world.pass(0);
  assert.deepEqual(minutesLeft(), [25, 25]);
  await Promise.all([retimeAll(app.store), retimeAll(app.store)]);
  assert.deepEqual([minutesLeft(), warning(marshal)], [[5, 25], "none"]);
  assert.ok(toldDifference(man(1) as never), "The board must say that he was told another time");
  await scene.sync(marshal);
  const waiting = scene.weekend.stateAt(scene.world.now).subjects.filter(({ status }) => status === "at_ccp");
  assert.deepEqual([waiting.length, app.status.rejected], [2, 0]);
});

test("records that were moved to their true time are still undone one tap at a time", async () => {
  const scene = new Scene();
  const marshal = await scene.phone("marshal");
  const { app } = marshal;
  const { scenario } = scene.weekend;
  marshal.signal = "none";
  await setClockInSettings(marshal, 20 * MINUTE);
  const [scan] = await app.record([scene.arrival(0)]);
  await scene.world.pass(MINUTE);
  const earlier = { ...scene.arrival(0), at: new Date(app.now() - 6 * MINUTE).toISOString() };
  await app.record([{ kind: "undone", scenario, action: scan.id }, earlier]);
  await scene.world.pass(MINUTE);
  await app.record([scene.arrival(1)]);
  await setOffset(app.store, -20 * MINUTE);
  await scene.world.pass(0);
  const man = (nth: number) => app.battle(scenario).subjects.get(scene.arrival(nth).subject as string);
  const minutesLeft = () => [0, 1].map((nth) => Math.round(((man(nth)?.due_at ?? 0) - scene.world.now) / MINUTE));
  assert.deepEqual(minutesLeft(), [23, 30]);

  await app.record(reversalOf(app, app.battle(scenario), man(0).stay.arrival).drafts);
  assert.deepEqual(minutesLeft(), [28, 30]);
  await scene.sync(marshal);
  assert.equal(app.status.rejected, 0);
});

test("a record from before a jump keeps its time, and a moved record is still named by those that named it", async () => {
  const scene = new Scene();
  const referee = await scene.phone("referee");
  const { app } = referee;
  const { scenario } = scene.weekend;
  referee.signal = "none";
  await app.record([scene.arrival()]);
  referee.clockError = HOUR;
  const gun = { kind: "gun_declared", scenario, name: "Pak", side: "axis", supply: "rounds", stock: 5 };
  const [declared] = await app.record([gun]);
  const [fired] = await app.record([{ kind: "gun_fired", scenario, gun: declared.id }]);
  await scene.sync(referee);
  await scene.world.pass(SECOND);
  assert.deepEqual(mistimed(app.store), [declared, fired]);
  const { guns, conflicts } = app.battle(scenario);
  assert.deepEqual([guns.length, conflicts, app.actions.at(-1)?.gun], [1, [], guns[0].id]);
});

test("a fast time that was tapped by mistake, and synced, strands nobody when it is put right", async () => {
  const scene = new Scene();
  const marshal = await scene.phone("marshal", 20 * MINUTE);
  const { app } = marshal;
  await setOffset(app.store, 0);
  await app.record([scene.arrival()]);
  await scene.sync(marshal);
  await setOffset(app.store, -20 * MINUTE);
  await scene.world.pass(0);
  const man = app.battle(scene.weekend.scenario).subjects.get(scene.arrival().subject as string);
  assert.equal(Math.round(((man?.due_at ?? 0) - scene.world.now) / MINUTE), 30);
});
