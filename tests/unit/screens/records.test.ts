import assert from "node:assert/strict";
import { test } from "node:test";
import { consentRuleOf } from "../../../static/src/components/rulings/outcomes";
import { overrideDrafts, readVerdict, rulingDrafts } from "../../../static/src/components/rulings/records";

const verdict = (outcome, rule = "II.1.2.1") => ({ outcome, call: "", figures: {}, working: [{ rule }], notes: [] });
const onTank = { ruling: "vehicle-kill", situation: {}, subject: "TANK" };
const kinds = (drafts) => drafts.map(({ kind }) => kind);
const logged = (id, kind, at, more = {}) => ({ id, kind, at, device: "referee..A", subject: "TANK", ...more });

test("a kill knocks out a tagged vehicle, and a miss does nothing to it", () => {
  assert.deepEqual(rulingDrafts(onTank, verdict("kill"))[1], { kind: "knocked_out", subject: "TANK" });
  assert.deepEqual(kinds(rulingDrafts(onTank, verdict("driven_off"))), ["ruled", "driven_off"]);
  assert.deepEqual(kinds(rulingDrafts(onTank, verdict("no_effect"))), ["ruled"]);
  assert.deepEqual(kinds(rulingDrafts({ ...onTank, subject: undefined }, verdict("kill"))), ["ruled"]);
});

test("the referee's own outcome is what happens, and the book's verdict is kept", () => {
  const [ruled, effect] = rulingDrafts(onTank, verdict("kill"), { outcome: "driven_off", reason: "Hull down" });
  assert.deepEqual([ruled.verdict.outcome, ruled.outcome, ruled.override], ["kill", "driven_off", "Hull down"]);
  assert.equal(effect.kind, "driven_off");
});

test("overriding a kill takes back that knock-out and no other", () => {
  const log = [
    logged("earlier", "knocked_out", "09:00"),
    logged("ruling", "ruled", "10:00"),
    logged("its own", "knocked_out", "10:00"),
    logged("another referee's", "knocked_out", "10:00", { device: "referee..B" }),
  ];
  const drafts = overrideDrafts(log[1], { outcome: "no_effect", reason: "Behind the barn" }, log, log);
  assert.deepEqual(drafts.slice(1), [{ kind: "undone", action: "its own" }]);
});

test("a second override takes back what the first did", () => {
  const log = [
    logged("ruling", "ruled", "10:00"),
    logged("kill", "knocked_out", "10:00"),
    logged("first", "overruled", "10:01", { action: "ruling" }),
    logged("undo", "undone", "10:01", { action: "kill" }),
    logged("retreat", "driven_off", "10:01"),
  ];
  const standing = log.filter(({ id }) => id !== "kill" && id !== "undo");
  assert.deepEqual(
    overrideDrafts(log[0], { outcome: "kill", reason: "It was hit after all" }, log, standing).slice(1),
    [
      { kind: "undone", action: "retreat" },
      { kind: "knocked_out", subject: "TANK" },
    ],
  );
});

test("an owner's word cannot be overridden, but a question that it leaves open can be answered", () => {
  const book = { consent_rules: ["III.1.5"] };
  assert.equal(consentRuleOf(book, verdict("kill", "III.1.5")), "III.1.5");
  assert.equal(consentRuleOf(book, verdict("referee_decides", "III.1.5")), undefined);
  assert.equal(consentRuleOf(book, verdict("kill")), undefined);
});

test("a verdict that another program recorded in its own shape can still be shown", () => {
  const { call, working, notes } = readVerdict({ outcome: "kill", working: [3], notes: "none" });
  assert.deepEqual([call, working, notes], ["kill", [], []]);
});
