import assert from "node:assert/strict";
import { test } from "node:test";
import { isWholeNumber, mentions } from "../../static/src/app/identify";
import type { Setup } from "../../static/src/battle/setup";

function whole(numbers: string[], typed: string[]): string[] {
  const setup = { people: numbers.map((number) => ({ number })), vehicles: [], spares: [] } as unknown as Setup;
  return typed.filter((digits) => isWholeNumber(setup, digits));
}

test("a number goes in by itself only when it can be nobody else's", () => {
  assert.deepEqual(whole(["7", "12", "72", "120"], ["7", "72", "1", "12", "120", "007", "99"]), ["72", "120", "007"]);
});

test("leading zeros do not send 031 in as 003", () => {
  assert.deepEqual(whole(["003", "031"], ["0", "00", "03", "031", "003", "3", "31"]), ["031", "003", "31"]);
});

test("a name is found without its accents, in any order", () => {
  assert.ok(mentions("8 René Moreau 2/506", "moreau RENE"));
  assert.ok(!mentions("8 René Moreau 2/506", "rene hale"));
});
