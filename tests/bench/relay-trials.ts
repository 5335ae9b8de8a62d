import { formatTime } from "../../static/src/fields/times";
import { newActionId, sign } from "../../static/src/phone/records";
import type { Bundle } from "../../static/src/phone/relay/bundle";
import { scan } from "../simulator/relaying";
import type { Chance } from "../simulator/world";

const hex = (chance: Chance, length: number) => Buffer.from(chance.bytes(length)).toString("hex");

/** The worst case for compression: 200 different men, scanned one at a time by three phones. */
export function twoHundredRecords(chance: Chance): Bundle {
  const devices = [1, 2, 3].map(() => ({
    id: `marshal.allied.${hex(chance, 4)}`,
    offset: chance.between(-900, 900),
    count: 0,
  }));
  const scenario = hex(chance, 16);
  let clock = Date.parse("2026-06-06T15:00:00Z");
  const records = Array.from({ length: 200 }, () => {
    clock += chance.between(2_000, 60_000);
    const device = chance.pick(devices);
    const { offset } = device;
    const count = ++device.count;
    const id = newActionId(clock + offset, count, chance.bytes(6));
    const subject = `UK7Q${hex(chance, 7).toUpperCase()}`;
    const told = formatTime(clock + offset + 1_800_000);
    const what = {
      kind: "arrived",
      at: formatTime(clock + offset),
      scenario,
      subject,
      ccp: "allied",
      told,
      version: "1",
    };
    return sign({ id, ...what, device: device.id, count, clock, offset }, hex(chance, 32));
  });
  return { format: "umpire-records", version: 1, event: hex(chance, 16), records };
}

export function framesShown(bundle: Bundle, chance: Chance): number {
  const { bundle: received, shown } = scan(bundle, 0, chance);
  if (JSON.stringify(received) !== JSON.stringify(bundle)) throw new Error("The records changed on the way.");
  return shown;
}
