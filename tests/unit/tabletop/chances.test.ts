import assert from "node:assert/strict";
import { test } from "node:test";
import { inWords, percent, share } from "../../../static/src/tabletop/chances";

test("a fraction too long for a float still has its share", () => {
  assert.equal(share(`${10n ** 400n}/${4n * 10n ** 400n}`), 0.25);
});

test("a long shot is never shown as impossible, nor a likely one as certain", () => {
  const shown = ["1/1000000", "1/1296", "1/36", "5/18", "215/216", "9999/10000", "1"].map(percent);
  assert.deepEqual(shown, ["<0.1%", "<0.1%", "2.8%", "28%", "99.5%", ">99.9%", "100%"]);
});

test("only a fraction short enough to read is spelt out", () => {
  assert.deepEqual(["5/18", "1", "123456/654321"].map(inWords), ["28% (5/18)", "100%", "19%"]);
});
