import assert from "node:assert/strict";
import { test } from "node:test";
import { HOUR } from "../../../static/src/lib/time";
import { currentSlot, dueSlot, type Slot } from "../../../static/src/session/scenario-choice";

const slot = (id: string, hour: number, more: Partial<Slot> = {}): Slot => ({
  id,
  starts_at: hour * HOUR,
  ended_at: null,
  last_used_at: null,
  ...more,
});
const AFTERNOON = slot("afternoon", 13);
const SUNDAY = slot("sunday", 33);
const shown = (morning: Slot, chosenAt: number | null, hour: number) => {
  const choice = chosenAt === null ? null : { id: "morning", at: chosenAt * HOUR };
  return currentSlot([SUNDAY, morning, AFTERNOON], choice, hour * HOUR)?.id;
};

test("a phone joined the week before shows the first scenario", () => {
  assert.equal(shown(slot("morning", 9), null, -100), "morning");
  assert.equal(currentSlot([], null, 0), null);
});

test("a morning that overruns keeps its board, and the afternoon is only offered", () => {
  const morning = slot("morning", 9, { last_used_at: 12.9 * HOUR });
  assert.equal(shown(morning, 12.9, 13.2), "morning");
  assert.equal(dueSlot([morning, AFTERNOON, SUNDAY], morning, 13 * HOUR - 1), null);
  assert.equal(dueSlot([morning, AFTERNOON, SUNDAY], morning, 13 * HOUR), AFTERNOON);
});

test("a phone that joins late goes where the others are recording", () => {
  assert.equal(shown(slot("morning", 9, { last_used_at: 13.1 * HOUR }), null, 13.2), "morning");
  assert.equal(shown(slot("morning", 9, { last_used_at: 12 * HOUR }), null, 13.2), "afternoon");
});

test("a phone follows when another ends its scenario, unless he opened it afterwards to read the log", () => {
  const morning = slot("morning", 9, { ended_at: 13.1 * HOUR });
  assert.equal(shown(morning, 12, 13.2), "afternoon");
  assert.equal(shown(morning, 13.15, 13.2), "morning");
});

test("on Sunday the board is clean, though nobody ended Saturday", () => {
  assert.equal(shown(slot("morning", 9, { last_used_at: 12 * HOUR }), 12, 33.1), "sunday");
});
