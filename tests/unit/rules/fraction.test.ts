import assert from "node:assert/strict";
import { test } from "node:test";
import { decimal, exact, roundedUp } from "../../../static/src/rules/fraction";

test("a number is read as the decimal that was written, however small or large", () => {
  assert.ok(exact(0.1).add(exact(0.2)).equals("3/10"));
  assert.ok(exact(100.00000001).gt(100));
  assert.ok(exact(1.5e-9).equals([15, 10n ** 10n]));
  assert.ok(exact(-2e21).equals(-2n * 10n ** 21n));
  assert.equal(roundedUp(2.1, 0.7), 3);
});

test("a decimal is cut at six places, never rounded up", () => {
  assert.deepEqual([exact(2).div(3), 100, 0.5, 1e-9].map(decimal), ["0.666666", "100", "0.5", "0"]);
});
