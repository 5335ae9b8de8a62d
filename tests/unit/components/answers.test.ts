import assert from "node:assert/strict";
import { test } from "node:test";
import {
  faultSentence,
  numberTyped,
  ratioTyped,
  situationOf,
  within,
} from "../../../static/src/components/forms/answers";

const field = (name, type, more = {}) => ({ name, type, label: name.toUpperCase(), required: false, ...more });
const weapons = field("weapons", "counts", { options: [["pistol", "Pistol"]] });
const FIELDS = [
  field("attackers", "group", { required: true, fields: [weapons] }),
  field("adjustment", "group", { fields: [field("reason", "text", { required: true }), field("ratio", "measure")] }),
  field("dice", "several", { each: { type: "count", label: "Die" } }),
  field("penetrates", "flag"),
  field("range", "measure"),
];

test("an untouched form holds only what is required", () => {
  assert.deepEqual(situationOf(FIELDS, {}), { attackers: {} });
});

test("an adjustment that was typed and rubbed out is no adjustment", () => {
  assert.deepEqual(situationOf(FIELDS, { adjustment: { reason: "", ratio: undefined } }), { attackers: {} });
});

test("no and nought are answers", () => {
  assert.deepEqual(situationOf(FIELDS, { penetrates: false, range: 0 }), {
    attackers: {},
    penetrates: false,
    range: 0,
  });
});

test("a die left blank keeps its place, so that the error names the right one", () => {
  assert.deepEqual(situationOf(FIELDS, { dice: [undefined, 4] }).dice, [null, 4]);
});

test("an answer to a question that the ruling no longer asks is dropped", () => {
  assert.deepEqual(situationOf(FIELDS, { wind: 3 }), { attackers: {} });
});

test("a number is read as typed, and anything doubtful stays text", () => {
  const typed = ["37.5", "37,5", " 2. ", ".5", "−2", "", "1,000", "0x10", "1e3", "far"];
  assert.deepEqual(typed.map(numberTyped), [37.5, 37.5, 2, 0.5, -2, undefined, "1,000", "0x10", "1e3", "far"]);
});

test("a ratio is read however it is written, and a doubtful one stays text", () => {
  const read = (texts) => texts.map((text) => ratioTyped(text, true));
  assert.deepEqual(read(["3", "3:1", "3/1", " 3 : 1 ", "3 to 1", "3:", "6:2"]), Array(7).fill(3));
  assert.deepEqual(read(["3:2", "2,5:1", "1.1:1", "1/2", ""]), [1.5, 2.5, 1.1, 0.5, undefined]);
  const doubtful = ["3:0", ":1", "3:1:1", "3:x", "3:-1", "lots"];
  assert.deepEqual(read(doubtful), doubtful);
});

test("a strength of 4:3 meets a need of 4:3, and 1:3 costs three men a point", () => {
  assert.ok(ratioTyped("4:3", false) <= 4 / 3 && 4 / 3 <= ratioTyped("4:3", true));
  assert.equal(Math.ceil(18 / ratioTyped("1:3", true)), 54);
});

test("a fault is told by the form's labels", () => {
  const told = (path) => faultSentence(FIELDS, { field: path, problem: "is wrong" });
  assert.equal(told("attackers.weapons.pistol"), "ATTACKERS, WEAPONS, Pistol: is wrong.");
  assert.equal(told("dice.1"), "DICE, Die 2: is wrong.");
  assert.equal(told("settings"), "settings: is wrong.");
  assert.equal(told(""), "Is wrong.");
});

test("a fault belongs to its own field and not to one with a longer name", () => {
  assert.deepEqual(within({ field: "range.far", problem: "p" }, "range"), { field: "far", problem: "p" });
  assert.equal(within({ field: "range_yd", problem: "p" }, "range"), null);
});
