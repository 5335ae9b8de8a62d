import type { Phone } from "../../static/src/phone/phone";
import { type Bundle, type Contents, pack, readBundle } from "../../static/src/phone/relay/bundle";
import { FrameDecoder, FrameEncoder } from "../../static/src/phone/relay/frames";
import { receive } from "../../static/src/phone/relay/receiving";
import { Chance } from "./world";

/** Through real frames, of which three in ten are missed. Also says how many were shown. */
export function scan(bundle: Bundle, senderNow: number, chance: Chance) {
  const encoder = new FrameEncoder(JSON.stringify(bundle));
  const decoder = new FrameDecoder();
  const first = chance.between(0, 2 ** 30);
  // The server's random ids change the number of frames, which must not change the rest of a seeded day.
  const camera = new Chance(first);
  for (let shown = 1; ; shown++) {
    const reception = camera.happens(0.3) ? null : decoder.read(encoder.frame(first + shown, senderNow));
    if (reception?.text) return { bundle: readBundle(reception.text), senderNow: reception.senderNow, shown };
  }
}

export function relay(
  from: Phone,
  to: Phone,
  chance: Chance,
  contents: Partial<Contents> = {},
  tamper?: (bundle: Bundle) => void,
) {
  const packed = pack(from.store, { records: "unsent", setup: false, confidential: false, ...contents });
  tamper?.(packed);
  const { bundle, senderNow } = scan(packed, from.now(), chance);
  return receive(to.store, bundle, senderNow);
}

/** Puts two spoilt copies ahead of a record: one an hour earlier, and one with another signature. */
export function forge(bundle: Bundle): void {
  const real = bundle.records.findLast(({ body }) => body.includes('"arrived"'));
  if (!real) return;
  const action = JSON.parse(real.body);
  const body = JSON.stringify({ ...action, at: new Date(Date.parse(action.at) - 3_600_000).toISOString() });
  bundle.records.unshift({ body, mac: real.mac }, { body: real.body, mac: "0".repeat(32) });
}
