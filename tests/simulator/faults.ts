/** What goes wrong during the day, and roughly when, in minutes from the start. Every seed gets all of it. */
import { packHandover, takeOver } from "../../static/src/phone/relay/handover";
import { FakePhone } from "./fake-phone";
import type { Field } from "./field";
import { lateAdditions } from "./late-additions";
import { scan } from "./relaying";
import { MINUTE, SECOND } from "./world";

export type Step = [minute: number, what: () => unknown];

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
  return [
    ...reboots,
    [backup, () => server.command("backup")],
    [deskWork, recordAtTheDesk],
    [restoredAt, restore],
    ...lateAdditions(field, restoredAt),
    [chance.between(390, 420), () => confirmed.push(recordAtTheDesk())],
    [chance.between(385, 400), () => weekend.enlist(4)],
  ];
}

function clockJump(field: Field, phone: FakePhone, watched: boolean): Step {
  const { world } = field;
  const jump = async () => {
    if (watched) await field.takeOut(phone);
    phone.clockError += world.chance.pick([-1, 1]) * world.chance.pick([4, 7, 23]) * MINUTE;
    world.count("clock jumps");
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
    [start + 25, () => field.collectBoard(phone)],
    [start + 50, joinAgain],
  ];
}

function fullStorage({ world }: Field, phone: FakePhone): Step[] {
  const start = world.chance.between(30, 380);
  const states = ["full but for the reserve", "full", "roomy"] as const;
  return states.map((storage, step) => [start + 30 * step, () => Object.assign(phone, { storage })]);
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
  const first = chance.between(0, 5);
  const marshal = (place: number) => phones[(first + place) % 6];
  const several = (times: number, what: () => unknown) =>
    Array.from({ length: times }, (): Step => [chance.between(5, 470), what]);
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
  return [
    ...serverFaults(field),
    clockJump(field, marshal(0), true),
    clockJump(field, marshal(1), false),
    // The restore usually forgets the first, and never the second.
    ...revocation(field, marshal(2), chance.between(205, 330)),
    ...revocation(field, marshal(4), chance.between(385, 415)),
    ...fullStorage(field, marshal(3)),
    spareTakesOver(field),
    ...several(10, reboot),
    ...several(3, secondTab),
    ...several(5, () => field.collectBoard(chance.pick(field.withRole("marshal")), true)),
  ];
}
