import assert from "node:assert/strict";
import { test } from "node:test";
import type { NextStep } from "../../../static/src/generated/rules";
import type { Procedure } from "../../../static/src/tabletop/api";
import { carriedOver, changes, freshForm } from "../../../static/src/tabletop/initial-answers";
import type { Roll } from "../../../static/src/tabletop/storage";

const procedure = (id: string, more: object) =>
  ({ id, example: {}, fields: [], one_throw: [], keeps_count: false, ...more }) as unknown as Procedure;
const roll = (ruling: string, situation: object, ...next: NextStep[]) =>
  ({ ruling, situation, verdict: { next } }) as unknown as Roll;

test("a form forgets what held for one throw, also inside a group", () => {
  const charge = procedure("charge", { one_throw: ["failures"] });
  assert.deepEqual(freshForm(charge, { attacker: { grade: 5, failures: 2 } }, []), { attacker: { grade: 5 } });
});

test("only what the hand changed in a carried form is remembered", () => {
  const carried = { grade: 3, light_damage: true, medic: true };
  assert.deepEqual(changes(carried, { grade: 5, light_damage: true }), { grade: 5, medic: undefined });
});

test("a deck goes on from the last draw, and is whole again after its last card", () => {
  const draw = procedure("card-draw", { keeps_count: true });
  const whole = { deck: "action", factions: [1, 1] };
  const first = roll("card-draw", whole, { ruling: "card-draw", situation: { factions: [0, 1] } });
  assert.deepEqual(freshForm(draw, whole, [roll("wind", {}), first]).factions, [0, 1]);
  assert.deepEqual(freshForm(draw, whole, [roll("card-draw", { factions: [0, 1] }), first]), whole);
});

test("the action deck stays as it is when the weather is drawn, or the chance deck runs out", () => {
  const draw = procedure("card-draw", { keeps_count: true });
  const whole = { deck: "action", factions: [2, 2], events: 1 };
  const left = (situation: object) => ({ ruling: "card-draw", situation }) as NextStep;
  const action = roll("card-draw", whole, left({ deck: "action", factions: [1, 2] }));
  const weather = roll("card-draw", { ...whole, deck: "weather", factions: [1, 2] });
  assert.deepEqual(freshForm(draw, whole, [weather, action]).factions, [1, 2]);

  const chance = { deck: "chance", factions: [1, 2], events: 1 };
  const event = roll("card-draw", chance, left({ deck: "chance", events: 0, blanks: 1 }));
  const lastCard = roll("card-draw", { ...chance, events: 0, blanks: 1 });
  assert.deepEqual(freshForm(draw, whole, [lastCard, event, action]), { ...chance, blanks: undefined });
});

test("a stored deck outlasts its draws in the list of rolls", () => {
  const draw = procedure("card-draw", { keeps_count: true });
  assert.deepEqual(freshForm(draw, { factions: [2, 2] }, [roll("wind", {})], { factions: [0, 1] }).factions, [0, 1]);
});

test("a next step never takes the last throw's arrow die", () => {
  const step = { ruling: "strafe", situation: { passes: 1 } };
  const thrown = roll("strafe", { bearing_deg: 90, passes: 2, cover: "light" }, step);
  assert.deepEqual(carriedOver(thrown, step, procedure("strafe", {}), {}), { passes: 1, cover: "light" });
});
