import assert from "node:assert/strict";
import { test } from "node:test";
import { readChanges, settingFields } from "../../../static/src/components/settings/changes";
import type { SettingDescription } from "../../../static/src/rules/book";

const SETTINGS = [
  { name: "lives", label: "Lives", type: "count", least: 1, most: 9, value: null },
  { name: "anyone_treats", label: "Anyone", type: "flag", value: false },
  { name: "by_side", type: "by_side", settings: ["lives", "anyone_treats"], replaces: [], value: null },
] as unknown as SettingDescription[];
const SIDES = ["axis", "maquis"].map((id) => ({ id, name: id }));
const changed = (edits: Record<string, unknown>) =>
  readChanges(settingFields(SETTINGS, SIDES), { by_side: { axis: { lives: 2 } } }, edits);

test("an edit to one side's rules repeats the other sides'", () => {
  const by_side = { axis: { lives: 2 }, maquis: { lives: 3, anyone_treats: false } };
  assert.deepEqual(changed({ "maquis:lives": 3, "maquis:anyone_treats": "false" }).changes, { by_side });
});

test("emptying the last of them empties by_side, and a bad one is named", () => {
  assert.deepEqual(changed({ "axis:lives": null }).changes, { by_side: null });
  assert.equal(changed({ "axis:lives": 0 }).fault?.field, "axis:lives");
});
