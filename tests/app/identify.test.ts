import assert from "node:assert/strict";
import { test } from "node:test";
import { mentions } from "../../static/src/app/identify";

test("a name is found without its accents, in any order", () => {
  assert.ok(mentions("8 René Moreau 2/506", "moreau RENE"));
  assert.ok(!mentions("8 René Moreau 2/506", "rene hale"));
});
