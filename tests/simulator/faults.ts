/** What goes wrong during the day, and roughly when, in minutes from the start. Every seed gets all of it. */
import { packHandover, takeOver } from "../../static/src/phone/relay/handover";
import { Handset } from "./fake-phone";
import type { Field } from "./field";
import { lateAdditions } from "./late-additions";
import { scan } from "./relaying";
import { MINUTE, SECOND } from "./world";

export type Happening = [minute: number, what: () => unknown];

function serverMishaps(field: Field): Happening[] {
  const { server, weekend, confirmed, world } = field;
  const { chance } = world;
  const [reboot, backup, deskWork] = [chance.between(40, 150), chance.between(60, 200), chance.between(200, 230)];
  const reboots: Happening[] = [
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

function clockJump(field: Field, handset: Handset, watched: boolean): Happening {
  const { world } = field;
  const jump = async () => {
    if (watched) await field.takeOut(handset);
    handset.clockError += world.chance.pick([-1, 1]) * world.chance.pick([4, 7, 23]) * MINUTE;
    world.count("clock jumps");
  };
  return [world.chance.between(20, 440), jump];
}

function revocation(field: Field, handset: Handset, start: number): Happening[] {
  const { world, weekend } = field;
  const { device, ccp } = handset.app.identity;
  const joinAgain = async () => {
    await field.takeOut(handset);
    handset.signal = "good";
    await handset.join(weekend.joinCode("marshal", ccp ?? undefined), "Found again");
    world.count("revoked phones that joined again");
  };
  return [
    [start, () => weekend.api("POST", "/devices/revoke", { device })],
    [start + 25, () => field.collectBoard(handset)],
    [start + 50, joinAgain],
  ];
}

function fullStorage({ world }: Field, handset: Handset): Happening[] {
  const start = world.chance.between(30, 380);
  const states = ["full but for the reserve", "full", "roomy"] as const;
  return states.map((storage, step) => [start + 30 * step, () => Object.assign(handset, { storage })]);
}

function spareTakesOver(field: Field): Happening {
  const { world, server } = field;
  const handOver = async () => {
    const giver = world.chance.pick(field.withRole("referee"));
    await field.takeOut(giver);
    const offer = packHandover(giver.app.notebook, { role: "marshal", ccp: "axis" }, "recent");
    const { parcel, senderNow } = scan(offer, giver.app.now(), world.chance);
    const spare = Object.assign(new Handset(world, server), { signal: "none", clockError: 4 * SECOND });
    spare.use(await takeOver(parcel, "Spare", senderNow, spare.platform()));
    field.handsets.push(spare);
    await field.takeOut(spare);
    world.count("posts taken over");
  };
  return [world.chance.between(30, 400), handOver];
}

export function mishaps(field: Field): Happening[] {
  const { world, handsets } = field;
  const { chance } = world;
  const first = chance.between(0, 5);
  const marshal = (place: number) => handsets[(first + place) % 6];
  const several = (times: number, what: () => unknown) =>
    Array.from({ length: times }, (): Happening => [chance.between(5, 470), what]);
  const reboot = async () => {
    const handset = chance.pick(handsets);
    await field.takeOut(handset);
    await world.pass(chance.between(380, 1_500));
    await handset.reboot();
    world.count("phones killed");
  };
  const secondTab = async () => {
    const handset = chance.pick(field.withRole("marshal"));
    if (handset.tabs.length > 1) return;
    await field.takeOut(handset);
    await handset.openTab();
    world.count("second tabs");
  };
  return [
    ...serverMishaps(field),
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
