/** One field day, chosen by the seed in the first argument. It prints a tally as JSON, or fails. */
import type { Action } from "../../static/src/battle/core/actions";
import { type Happening, mishaps } from "./faults";
import { DEAD_TIME, Field } from "./field";
import { reckon } from "./invariants";
import { MINUTE, SECOND } from "./world";

const DAY_MINUTES = 480;

function routine(field: Field): Happening[] {
  const { chance } = field.world;
  const spread = (times: number, what: () => unknown) =>
    Array.from({ length: times }, (): Happening => [chance.next() * DAY_MINUTES, what]);
  const walkAbout = () => {
    for (const handset of field.handsets)
      handset.signal = chance.pick(["none", "none", "none", "bad", "bad", "good"] as const);
  };
  return [
    [0, walkAbout],
    ...spread(14, walkAbout),
    ...spread(220, () => field.casualties()),
    ...spread(50, () => field.sendOut()),
    ...spread(50, () => field.otherBusiness()),
    ...spread(25, () => field.collectBoard(chance.pick(field.handsets))),
  ];
}

/** Every phone is left on a table in range. The desk readmits what it holds, and each warning gets its answer. */
async function returnToTheCarPark(field: Field): Promise<void> {
  const { world, weekend, handsets } = field;
  await world.pass(10 * SECOND);
  for (const handset of handsets) {
    handset.signal = "good";
    handset.setAwake(true);
  }
  // Long enough for a request that was already lost to be given up.
  await world.pass(70 * SECOND);
  for (const { id, held_records } of weekend.api("GET", "/devices").devices) {
    if (held_records)
      world.count("records readmitted", weekend.api("POST", "/devices/readmit", { device: id }).readmitted);
  }
  for (const handset of handsets) await field.heedClockWarning(handset);
  await world.pass(12 * SECOND);
  // Clocks agree only to a few seconds, so the boards are compared when no wait is about to end.
  const endsNow = ({ at }: Action) =>
    Math.abs(Date.parse(at) + DEAD_TIME - world.now) < 5 * SECOND || Math.abs(Date.parse(at) - world.now) < 5 * SECOND;
  while (field.confirmed.some(endsNow)) await world.pass(5 * SECOND);
}

const field = new Field(Number(process.argv[2]));
const start = field.world.now;
await field.muster();
for (const [minute, what] of [...routine(field), ...mishaps(field)].sort(([one], [other]) => one - other)) {
  await field.world.pass(start + minute * MINUTE - field.world.now);
  await what();
}
await returnToTheCarPark(field);
reckon(field);
console.log(JSON.stringify(field.world.tally));
