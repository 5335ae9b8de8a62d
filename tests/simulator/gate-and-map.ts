/** What comes with the setup and differs by role: the gate's checks, and the map with its pins. */
import assert from "node:assert/strict";
import { isReferee } from "../../static/src/battle/core/posts";
import { checksOf } from "../../static/src/screens/gate/check-marks";
import type { Activity, Field } from "./field";
import { HILL } from "./scoring";
import type { Weekend } from "./server-client";

const PICTURE = Buffer.from(
  "iVBORw0KGgoAAAANSUhEUgAAAEAAAABAAQAAAACCEkxzAAAAD0lEQVR42mNgGAWjgHwAAAJAAAHgTR1EAAAAAElFTkSuQmCC",
  "base64",
);
const OWING = 3;

function prepare(weekend: Weekend): void {
  const rows = weekend.men.slice(0, OWING).map(({ number, name, side }) => `${number},${name},${side},no`);
  const list = Buffer.from(["Number,Name,Side,Paid", ...rows].join("\n"));
  weekend.upload("POST", "/roster", "paid.csv", list, { headings: { Paid: "check" } });
  weekend.upload("PUT", "/map", "map.png", PICTURE);
  weekend.api("PUT", "/map/pins/ccp", { kind: "ccp", ccp: "allied", points: [[0.2, 0.8]] });
  movePin(weekend);
}

/** A pin that only referees may see. */
function movePin(weekend: Weekend): void {
  const { world, scenario } = weekend;
  const points = [[world.chance.between(1, 9) / 10, 0.5]];
  weekend.api("PUT", "/map/pins/hill", { kind: "objective", scenario, objective: HILL, points });
}

async function takePayment(field: Field): Promise<void> {
  const { world, weekend } = field;
  const [gate] = field.withRole("gate");
  const battle = gate.app.battle(weekend.scenario);
  const man = battle.subjects.get(world.chance.pick(weekend.men.slice(0, OWING)).tag);
  for (const { token } of checksOf(gate.app.setup, battle, man))
    await field.record(gate, [{ kind: "check_met", token }]);
}

function checkMaps({ world, weekend, phones }: Field): void {
  const { map, secret_pins } = weekend.api("GET", "/setup?plans=yes");
  assert.deepEqual([map.pins.length, secret_pins.length], [1, 1]);
  for (const phone of phones.flatMap(({ tabs }) => tabs)) {
    const { name, role } = phone.identity;
    assert.deepEqual(
      [phone.setup.map, phone.setup.secret_pins, phone.store.meta.mapVersion],
      [map, isReferee(role) ? secret_pins : [], map.version],
      `${name} has another map`,
    );
    world.count("maps compared");
  }
}

function checkPayments(field: Field): void {
  const { weekend } = field;
  const [{ app: gate }] = field.withRole("gate");
  const battle = gate.battle(weekend.scenario);
  const owing = new Set(weekend.api("GET", "/kept-columns").owing.map(({ who }) => who.number));
  for (const { tag, number } of weekend.men.slice(0, OWING)) {
    const [{ met }] = checksOf(gate.setup, battle, battle.subjects.get(tag));
    assert.equal(met, !owing.has(number), `The gate and the desk differ on whether ${number} has paid`);
  }
}

export function gateAndMap(field: Field): Activity {
  prepare(field.weekend);
  return {
    steps: [...field.spread(4, () => takePayment(field), 1), ...field.spread(2, () => movePin(field.weekend), 1)],
    check() {
      checkMaps(field);
      checkPayments(field);
    },
  };
}
