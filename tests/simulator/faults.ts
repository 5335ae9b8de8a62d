/** What goes wrong during the day, and roughly when, in minutes from the start. A full day gets all of it. */
import { packHandover, takeOver } from "../../static/src/phone/relay/handover";
import { FakePhone } from "./fake-phone";
import type { Field, Step } from "./field";
import { lateAdditions } from "./late-additions";
import { scan } from "./relaying";
import { MINUTE, SECOND } from "./world";

function serverFaults(field: Field): Step[] {
  const { server, weekend, confirmed, world } = field;
  const { chance } = world;
  const [reboot, backup, deskWork] = [chance.between(40, 150), chance.between(60, 200), chance.between(200, 230)];
  const reboots: Step[] = [
    [reboot, () => server.stop()],
    [
      reboot + 10,
      () => {
        server.clockError = -chance.pick([47, 190, 60 * 24 * 200]) * MINUTE;
        server.start();
        world.count("restarts with the wrong time");
      },
    ],
    [reboot + 45, () => Object.assign(server, { clockError: 0 })],
  ];
  const recordAtTheDesk = () => {
    const id = `00000000-0000-4000-8000-${String(chance.between(0, 1e9)).padStart(12, "0")}`;
    const action = { id, kind: "announced", at: new Date(world.now).toISOString(), scenario: weekend.scenario };
    weekend.api("POST", "/actions", { actions: [action] });
    return action;
  };
  const restore = () => {
    const before = weekend.actions().length;
    server.restore();
    world.count("records lost by the restore", before - weekend.actions().length);
  };
  const restoredAt = chance.between(290, 380);
  const restoring: Step[] = [
    [backup, () => server.command("backup")],
    [deskWork, recordAtTheDesk],
    [restoredAt, restore],
    ...(field.meets(0.4) ? lateAdditions(field, restoredAt) : []),
  ];
  return [
    ...(field.meets(0.5) ? reboots : []),
    ...(field.meets(0.6) ? restoring : []),
    [chance.between(390, 420), () => confirmed.push(recordAtTheDesk())],
    ...(field.meets(0.5) ? [[chance.between(385, 400), () => weekend.enlist(4)] as Step] : []),
  ];
}

function clockJump(field: Field, phone: FakePhone, watched: boolean): Step {
  const { world } = field;
  const jump = async () => {
    if (watched) await field.takeOut(phone);
    phone.clockError += world.chance.pick([-1, 1]) * world.chance.pick([4, 7, 23]) * MINUTE;
    world.count("clock jumps");
    await field.casualties(phone);
  };
  return [world.chance.between(20, 440), jump];
}

function revocation(field: Field, phone: FakePhone, start: number): Step[] {
  const { world, weekend } = field;
  const { device, ccp } = phone.app.identity;
  const joinAgain = async () => {
    await field.takeOut(phone);
    phone.signal = "good";
    await phone.join(weekend.joinCode("marshal", ccp ?? undefined), "Found again");
    world.count("revoked phones that joined again");
  };
  return [
    [start, () => weekend.api("POST", "/devices/revoke", { device })],
    [start + 10, () => field.casualties(phone)],
    [start + 25, () => field.collectBoard(phone)],
    [start + 50, joinAgain],
  ];
}

function fullStorage(field: Field, phone: FakePhone): Step[] {
  const start = field.world.chance.between(30, 380);
  const states = ["full but for the reserve", "full", "roomy"] as const;
  const become = (storage: FakePhone["storage"]) => {
    phone.storage = storage;
    return field.casualties(phone);
  };
  return states.map((storage, step) => [start + 30 * step, () => become(storage)]);
}

function spareTakesOver(field: Field): Step {
  const { world, server } = field;
  const handOver = async () => {
    const giver = world.chance.pick(field.withRole("referee"));
    await field.takeOut(giver);
    const offer = packHandover(giver.app.store, { role: "marshal", ccp: "axis" }, "recent");
    const { bundle, senderNow } = scan(offer, giver.app.now(), world.chance);
    const spare = Object.assign(new FakePhone(world, server), { signal: "none", clockError: 4 * SECOND });
    spare.use(await takeOver(bundle, "Spare", senderNow, spare.platform()));
    field.phones.push(spare);
    await field.takeOut(spare);
    world.count("posts taken over");
  };
  return [world.chance.between(30, 400), handOver];
}

export function faults(field: Field): Step[] {
  const { world, phones } = field;
  const { chance } = world;
  const reboot = async () => {
    const phone = chance.pick(phones);
    await field.takeOut(phone);
    await world.pass(chance.between(380, 1_500));
    await phone.reboot();
    world.count("phones killed");
  };
  const secondTab = async () => {
    const phone = chance.pick(field.withRole("marshal"));
    if (phone.tabs.length > 1) return;
    await field.takeOut(phone);
    await phone.openTab();
    world.count("second tabs");
  };
  const ofOnePhone: ((phone: FakePhone) => Step[])[] = [
    (phone) => [clockJump(field, phone, true)],
    (phone) => [clockJump(field, phone, false)],
    // The restore usually forgets this revocation, and never the later one.
    (phone) => revocation(field, phone, chance.between(205, 330)),
    (phone) => fullStorage(field, phone),
    (phone) => revocation(field, phone, chance.between(385, 415)),
    () => [],
  ];
  return [
    ...serverFaults(field),
    ...field
      .withRole("marshal")
      .flatMap((phone) => ofOnePhone.splice(chance.between(0, ofOnePhone.length - 1), 1)[0](phone)),
    ...(field.meets(0.25) ? [spareTakesOver(field)] : []),
    ...field.spread(10, reboot, 1),
    ...(field.meets(0.5) ? field.spread(3, secondTab, 1) : []),
    ...field.spread(5, () => field.collectBoard(chance.pick(field.withRole("marshal")), true), 1),
  ];
}
