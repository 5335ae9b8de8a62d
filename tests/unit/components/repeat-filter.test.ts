import assert from "node:assert/strict";
import { test } from "node:test";
import { RepeatFilter } from "../../../static/src/components/scan/repeat-filter";

function film(frames: string[][], msApart: number): string[] {
  const sightings = new RepeatFilter();
  return frames.flatMap((codes, place) => sightings.fresh(codes, place * msApart));
}
const nothing = (count: number): string[][] => Array(count).fill([]);

test("a tag held up for a minute is one scan, though some frames miss it", () => {
  const frames = Array.from({ length: 400 }, (_, place) => (place % 7 ? [] : ["A"]));
  assert.deepEqual(film(frames, 150), ["A"]);
});

test("two tags in view are both read, and neither hides the next", () => {
  assert.deepEqual(film([["A", "B", "A"], ["B"], ["A", "C"]], 150), ["A", "B", "C"]);
});

test("a tag that is taken away and brought back is read again", () => {
  assert.deepEqual(film([["A"], ...nothing(25), ["A"]], 150), ["A", "A"]);
});

test("a phone that stalls does not scan the same man twice", () => {
  assert.deepEqual(film([["A"], ["A"], [], ["A"]], 10_000), ["A"]);
});
