import type { Phone } from "../../static/src/phone/open-phone";
import { type Contents, type Parcel, pack, readParcel } from "../../static/src/phone/relay/bundle";
import { Broadcast, Receiver } from "../../static/src/phone/relay/frames";
import { receive } from "../../static/src/phone/relay/receiving";
import { Chance } from "./world";

/** Through real frames, of which three in ten are missed. Also says how many were shown. */
export function scan(parcel: Parcel, senderNow: number, chance: Chance) {
  const broadcast = new Broadcast(JSON.stringify(parcel));
  const receiver = new Receiver();
  const first = chance.between(0, 2 ** 30);
  // The server's random ids change the number of frames, which must not change the rest of a seeded day.
  const camera = new Chance(first);
  for (let shown = 1; ; shown++) {
    const reception = camera.happens(0.3) ? null : receiver.read(broadcast.frame(first + shown, senderNow));
    if (reception?.text) return { parcel: readParcel(reception.text), senderNow: reception.senderNow, shown };
  }
}

export function relay(
  from: Phone,
  to: Phone,
  chance: Chance,
  contents: Partial<Contents> = {},
  tamper?: (parcel: Parcel) => void,
) {
  const packed = pack(from.notebook, { records: "unsent", setup: false, confidential: false, ...contents });
  tamper?.(packed);
  const { parcel, senderNow } = scan(packed, from.now(), chance);
  return receive(to.notebook, parcel, senderNow);
}

/** Puts two spoilt copies ahead of a record: one an hour earlier, and one with another signature. */
export function forge(parcel: Parcel): void {
  const real = parcel.records.findLast(({ body }) => body.includes('"arrived"'));
  if (!real) return;
  const action = JSON.parse(real.body);
  const body = JSON.stringify({ ...action, at: new Date(Date.parse(action.at) - 3_600_000).toISOString() });
  parcel.records.unshift({ body, mac: real.mac }, { body: real.body, mac: "0".repeat(32) });
}
