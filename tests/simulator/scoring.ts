/** The plan of a simulated day, what its referees record, and the score that every one of them must end with. */
import assert from "node:assert/strict";
import { type Draft, isReferee, type Plan, planOf } from "../../static/src/battle/core";
import { orderTimes } from "../../static/src/battle/plan-schedule";
import { stateAt } from "../../static/src/battle/replay";
import { scoreOf } from "../../static/src/battle/score";
import type { Activity, Field } from "./field";
import type { Weekend } from "./server-client";

/** It is in every id and text of the plan, and in every field of its records that can hold it. */
export const SECRET = "zebrafish";
export const [BRIDGE, HILL, RAID, DROP] = ["bridge", "hill", "raid", "drop"].map((name) => `${SECRET} ${name}`);
export const PLAN: Plan = {
  objectives: [
    { id: BRIDGE, name: BRIDGE, kind: "hold", points: 2, every_minutes: 10 },
    { id: HILL, name: HILL, kind: "check", points: 20, at_minutes: [60, 180, 300, 420] },
    { id: RAID, name: RAID, kind: "deed", points: 15, times: 2 },
    { id: SECRET, name: SECRET, kind: "loss", points: -1, of: "men" },
  ],
  orders: [{ id: DROP, minute: 240, to: ["allied"], title: DROP, text: SECRET }],
};

export function writePlan({ server, scenario }: Weekend, plan = PLAN): void {
  server.api("PUT", `/scenarios/${scenario}/plan`, plan);
}

export function planDrafts(scenario: string, side: string): Draft[] {
  return [
    { kind: "objective_taken", scenario, objective: BRIDGE, side },
    { kind: "objective_taken", scenario, objective: HILL, side },
    { kind: "objective_achieved", scenario, objective: RAID, side },
    { kind: "points_awarded", scenario, side, points: -3, reason: SECRET },
    { kind: "order_delivered", scenario, order: DROP },
  ];
}

/** Now and then a second referee records the same thing. */
async function followPlan(field: Field): Promise<void> {
  const { chance } = field.world;
  const draft = chance.pick(planDrafts(field.weekend.scenario, chance.pick(["allied", "axis"])));
  for (let witnesses = chance.between(1, 2); witnesses > 0; witnesses--) {
    await field.record(chance.pick(field.withRole("referee")), [draft]);
  }
}

function checkScores({ world, weekend, phones }: Field): void {
  const { score, orders } = weekend.stateAt(world.now);
  const time = (text: string | null) => (text === null ? null : Date.parse(text));
  const times = orders.map(({ id, due_at, delivered_at }) => ({
    id,
    due_at: time(due_at),
    delivered_at: time(delivered_at),
  }));
  for (const { id, points } of score.objectives) {
    const { kind } = PLAN.objectives.find((objective) => objective.id === id);
    if (points.allied || points.axis) world.count(`${kind} objectives scored`);
  }
  for (const { identity, setup, actions, store } of phones.flatMap(({ tabs }) => tabs)) {
    if (!isReferee(identity.role)) {
      const held = JSON.stringify([{ ...setup, rulebook: null }, store.log.held]);
      assert.ok(!held.includes(SECRET), `${identity.name} was told of the plan`);
      continue;
    }
    const state = stateAt(setup, weekend.scenario, actions, world.now);
    assert.deepEqual(scoreOf(setup, state), score, `${identity.name} shows another score`);
    assert.deepEqual(orderTimes(planOf(setup, weekend.scenario), state), times);
    world.count("scores compared");
  }
}

export function scoring(field: Field): Activity {
  writePlan(field.weekend);
  return { steps: field.spread(30, () => followPlan(field), 4), check: () => checkScores(field) };
}
