/** One field day, chosen by the seed in the first argument. It prints a tally as JSON, or fails. */
import type { Action } from "../../static/src/battle/core/actions";
import { faults, type Step } from "./faults";
import { DEAD_TIME, Field } from "./field";
import { checkInvariants } from "./invariants";
import { OwnRules } from "./own-rules";
import { checkScores, followPlan, writePlan } from "./scoring";
import { MINUTE, SECOND } from "./world";

const DAY_MINUTES = 480;

function routine(field: Field, ownRules: OwnRules): Step[] {
  const { chance } = field.world;
  const spread = (times: number, what: () => unknown) =>
    Array.from({ length: times }, (): Step => [chance.next() * DAY_MINUTES, what]);
  const walkAbout = () => {
    for (const phone of field.phones)
      phone.signal = chance.pick(["none", "none", "none", "bad", "bad", "good"] as const);
  };
  return [
    [0, walkAbout],
    ...spread(14, walkAbout),
    ...spread(220, () => field.casualties()),
    ...spread(50, () => field.sendOut()),
    ...spread(50, () => field.otherBusiness()),
    ...spread(30, () => followPlan(field)),
    ...spread(50, () => ownRules.play()).filter(([minute]) => minute < DAY_MINUTES - 15),
    ...spread(25, () => field.collectBoard(chance.pick(field.phones))),
  ];
}

/** Every phone is left on a table in range. The desk readmits what it holds, and each warning gets its answer. */
async function returnToTheCarPark(field: Field): Promise<void> {
  const { world, weekend, phones } = field;
  await world.pass(10 * SECOND);
  for (const phone of phones) {
    phone.signal = "good";
    phone.setAwake(true);
  }
  // Long enough for a request that was already lost to be given up.
  await world.pass(70 * SECOND);
  for (const { id, held_records } of weekend.api("GET", "/devices").devices) {
    if (held_records)
      world.count("records readmitted", weekend.api("POST", "/devices/readmit", { device: id }).readmitted);
  }
  for (const phone of phones) await field.heedClockWarning(phone);
  await world.pass(12 * SECOND);
  // Clocks agree only to a few seconds, so the boards are compared when no wait is about to end.
  const endsNow = ({ at }: Action) =>
    Math.abs(Date.parse(at) + DEAD_TIME - world.now) < 5 * SECOND || Math.abs(Date.parse(at) - world.now) < 5 * SECOND;
  while (field.confirmed.some(endsNow)) await world.pass(5 * SECOND);
}

const field = new Field(Number(process.argv[2]));
const start = field.world.now;
writePlan(field.weekend);
const ownRules = new OwnRules(field);
await field.joinPhones();
for (const [minute, what] of [...routine(field, ownRules), ...faults(field)].sort(([one], [other]) => one - other)) {
  await field.world.pass(start + minute * MINUTE - field.world.now);
  await what();
}
await returnToTheCarPark(field);
checkInvariants(field);
ownRules.check();
checkScores(field);
console.log(JSON.stringify(field.world.tally));
