/** A scenario and men are added after the backup, so that the restore loses them. One of the men is then deleted. */
import assert from "node:assert/strict";
import type { Field, Step } from "./field";
import { SECOND } from "./world";

/** The backup is over by minute 200. */
export function lateAdditions(field: Field, restoredAt: number): Step[] {
  const { world, weekend } = field;
  let scenario: { id: string };
  let men: { id: string; tag: string }[];
  /** A referee's phone, which no fault revokes or fills. It is the one that is sure to hear the news. */
  const [witness] = field.withRole("referee");
  const syncWitness = async () => {
    witness.signal = "good";
    witness.setAwake(true);
    await world.finish(witness.app.syncNow());
    await field.takeOut(witness);
    await world.pass(SECOND);
  };
  const add = async () => {
    const id = weekend.addScenario("The bridge");
    scenario = weekend.api("GET", "/setup").scenarios.find((each) => each.id === id);
    men = ["L1", "L2", "L3"].map((number) =>
      weekend.api("POST", "/members", { number, name: `Latecomer ${number}`, side: "allied" }),
    );
    await syncWitness();
  };
  const book = async (nth: number) => {
    const { tag } = men[nth];
    await field.record(witness, [{ kind: "arrived", scenario: scenario.id, subject: tag, ccp: "allied" }]);
    await syncWitness();
    assert.ok(
      witness.app.setup.scenarios.some(({ id }) => id === scenario.id),
      "A phone has dropped the scenario that it was playing",
    );
    const man = witness.app.battle(scenario.id).subjects.get(tag);
    assert.deepEqual([man?.name, man?.status], [`Latecomer L${nth + 1}`, "at_ccp"], "A man has left the board");
  };
  const strikeOff = async () => {
    weekend.api("DELETE", `/members/${men[2].id}`);
    await syncWitness();
  };
  const playOn = async () => {
    await book(1);
    world.count("bookings in a lost scenario");
  };
  const takeBack = () => {
    weekend.takeBackLost();
    const { scenarios, people } = weekend.api("GET", "/setup");
    const late = people.filter(({ name }) => name.startsWith("Latecomer")).map((man) => ({ kind: "person", ...man }));
    assert.deepEqual(late, men.slice(0, 2), "The men came back changed, or the deleted one came too");
    assert.deepEqual(scenarios.at(-1), scenario, "The scenario came back changed");
  };
  return [
    [world.chance.between(235, 250), add],
    [260, () => book(0)],
    [280, strikeOff],
    [restoredAt + 2, playOn],
    [restoredAt + world.chance.between(10, 90), takeBack],
  ];
}
