/** Notices to staff, and who has seen each. Those to referees must reach nobody else. */
import assert from "node:assert/strict";
import { isReferee } from "../../static/src/battle/core/posts";
import { isFor } from "../../static/src/components/staff/messages";
import type { Activity, Field } from "./field";

const FOR_REFEREES = "Watch for the partisans";

async function sendNotice(field: Field): Promise<void> {
  const { chance } = field.world;
  const audience = chance.pick([undefined, "referee", "marshal"]);
  const text = audience === "referee" ? FOR_REFEREES : "Water is at the gate";
  await field.record(chance.pick(field.withRole("referee")), [{ kind: "staff_message_sent", text, audience }]);
}

async function readNotices(field: Field): Promise<void> {
  const phone = field.world.chance.pick(field.phones);
  const { role, device } = phone.app.identity;
  const { staff_messages } = phone.app.battle(field.weekend.scenario);
  const unread = staff_messages.filter((notice) => isFor(notice, role) && !notice.seen_by.includes(device));
  const drafts = unread.map(({ id }) => ({ kind: "staff_message_seen", message: id }));
  if (drafts.length) await field.record(phone, drafts);
}

function check({ world, weekend, phones }: Field): void {
  const outline = ({ id, to, text, seen_by }) => ({ id, to, text, seen_by });
  const sent = weekend.stateAt(world.now).staff_messages.map(outline);
  for (const phone of phones.flatMap(({ tabs }) => tabs)) {
    const { name, role } = phone.identity;
    const due = sent.filter(({ to }) => isReferee(role) || to !== "referee");
    assert.deepEqual(phone.battle(weekend.scenario).staff_messages.map(outline), due, `${name} shows other notices`);
    const told = phone.store.log.held.some(({ entry }) => entry.body.includes(FOR_REFEREES));
    assert.ok(isReferee(role) || !told, `${name} was told a notice to referees`);
  }
  world.count("notices seen", sent.flatMap(({ seen_by }) => seen_by).length);
}

export function notices(field: Field): Activity {
  const steps = [...field.spread(10, () => sendNotice(field), 3), ...field.spread(30, () => readNotices(field), 6)];
  return { steps, check: () => check(field) };
}
