import assert from "node:assert/strict";
import { test } from "node:test";
import { faultsIn } from "../../../static/src/screens/readiness/faults";
import { cases, ready } from "../../data/cases/readiness.json";

for (const { but, faults } of cases) {
  test(`what keeps a phone from the field: ${JSON.stringify(but)}`, () => {
    assert.deepEqual(faultsIn({ ...ready, ...but }), faults);
  });
}
