import assert from "node:assert/strict";
import { test } from "node:test";
import { FRAMES_A_SECOND, FrameDecoder, FrameEncoder } from "../../../static/src/phone/relay/frames";
import { framesShown, twoHundredRecords } from "../../bench/relay-trials";
import { Chance } from "../../simulator/world";

const NOW = Date.parse("2026-06-06T15:12:00Z");
const noise = (seed: number, length: number) => `Zoë ${Buffer.from(new Chance(seed).bytes(length)).toString("hex")}`;

function firstText(frames: Iterable<string>, decoder = new FrameDecoder()): string | null {
  for (const frame of frames) {
    const text = decoder.read(frame)?.text;
    if (text) return text;
  }
  return null;
}

const framesOf = (encoder: FrameEncoder, count: number) =>
  Array.from({ length: count }, (_, seed) => encoder.frame(seed, NOW));

test("200 records cross within fifteen seconds' worth of frames, though three in ten are missed", () => {
  for (let seed = 0; seed < 20; seed++) {
    const chance = new Chance(seed);
    assert.ok(framesShown(twoHundredRecords(chance), chance) < 15 * FRAMES_A_SECOND);
  }
});

test("frames may come in any order and more than once, whatever the length", () => {
  const chance = new Chance(1);
  for (const length of [0, 500, 560, 600, 936, 5_000, 40_000]) {
    const text = noise(length, length);
    const encoder = new FrameEncoder(text);
    const frames = framesOf(encoder, encoder.blocks + 20);
    assert.equal(firstText([...frames, ...frames].sort(() => chance.next() - 0.5)), text);
  }
});

test("a text that squeezes a thousandfold comes back whole", () => {
  const text = "x".repeat(500_000);
  assert.equal(firstText(framesOf(new FrameEncoder(text), 30)), text);
});

test("a few records are one still code, which also tells the time", () => {
  const reception = new FrameDecoder().read(new FrameEncoder(noise(1, 300)).frame(5, NOW));
  assert.deepEqual(reception, { done: 1, of: 1, senderNow: NOW, text: noise(1, 300) });
});

test("a second phone in view does not spoil the first one's code", () => {
  const [short, long] = [noise(1, 3_000), noise(2, 30_000)];
  const others = framesOf(new FrameEncoder(long), 30);
  assert.equal(firstText(framesOf(new FrameEncoder(short), 30).flatMap((frame, nth) => [frame, others[nth]])), short);
});

test("a misread frame costs a fresh start, and never gives the wrong records", () => {
  const text = noise(1, 3_000);
  const frames = framesOf(new FrameEncoder(text), 60);
  frames[0] = `${frames[0].slice(0, 100)}0000${frames[0].slice(104)}`;
  const decoder = new FrameDecoder();
  assert.equal(firstText(frames.slice(0, 18), decoder), null);
  assert.equal(firstText(frames.slice(18), decoder), text);
});

test("a tag, a link and a frame that claims gigabytes are not frames", () => {
  for (const code of ["A7KQ2M9XA4", "https://example.org", "UMP1:", "UMP1:00", `UMP1:${"V".repeat(200)}`]) {
    assert.equal(new FrameDecoder().read(code), null);
  }
});
