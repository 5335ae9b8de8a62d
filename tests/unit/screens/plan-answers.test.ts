import assert from "node:assert/strict";
import { test } from "node:test";
import { checkPlan } from "../../../static/src/battle/plan-validation";
import { withPart } from "../../../static/src/phone/local/plan-editing";
import { fitStartingPlan, startingPlans } from "../../../static/src/phone/local/starting-plans";
import { answersOf, listOf, readAnswers, readMinute } from "../../../static/src/screens/event/plan/answers";

// The clocks go back in the night.
const clock = { startsAt: Date.parse("2026-10-24T10:07:20+01:00"), timezone: "Europe/London" };
const IDS = ["allied", "axis", "maquis"];

test("a time is minutes, or the next time that the clock shows it", () => {
  const read = (typed: string) => readMinute(clock, typed, "minute");
  assert.deepEqual(["0", " 90", "10:07", "14.30", "0907", "Sunday 10:07"].map(read), [0, 90, 0, 263, 1440, 1500]);
  for (const typed of ["", "soon", "-5", "25:00", "10:61", "Xyz 10:00"])
    assert.throws(() => read(typed), /must be minutes/);
});

test("opening and saving any part of a starting plan changes nothing", () => {
  const sides = IDS.map((id) => ({ id, name: id }));
  for (const id of Object.keys(startingPlans)) {
    const plan = fitStartingPlan(id, sides, "axis", "allied", null);
    const parts = [
      ...plan.phases.map((part) => ["phase", part]),
      ...plan.orders.map((part) => ["order", part]),
      ...plan.objectives.map((part) => [part.kind, part]),
    ];
    for (const [kind, part] of parts) {
      const saved = checkPlan(
        withPart(plan, listOf(kind), readAnswers(kind, part.id, answersOf(kind, part, IDS), clock, 3)),
      );
      const usual = { deed: { times: 1 }, check: { at_minutes: [] } }[kind];
      assert.deepEqual(saved[listOf(kind)][plan[listOf(kind)].indexOf(part)], { ...usual, ...part });
    }
  }
});

test("a new part with the name of another does not replace it", () => {
  const phase = { id: "", name: "Die Brücke!", minute: 0 };
  const { phases } = withPart(withPart({}, "phases", phase), "phases", phase);
  assert.deepEqual(
    phases.map(({ id }) => id),
    ["die-brücke", "die-brücke-2"],
  );
});
