import { schedule } from "../battle/schedule";
import { parseTime } from "../battle/times";
import type { Phone } from "../sync/phone";
import { SECOND } from "../ui/time";
import type { Slot } from "./scenario-choice";

let latest: { inputs: unknown[]; slots: Slot[] } | null = null;

/** When each scenario began, ended and was last used, in order of start. Every hook asks, so the answer is kept. */
export function timetable(phone: Phone): Slot[] {
  const { setup, actions } = phone;
  const inputs = [setup, actions, Math.floor(phone.now() / SECOND)];
  if (latest?.inputs.every((input, place) => input === inputs[place])) return latest.slots;
  const slots = schedule(setup, actions, phone.now()).map(({ id, starts_at, ended_at }) => {
    const last = actions.findLast(({ scenario }) => scenario === id);
    return { id, starts_at, ended_at, last_used_at: last ? parseTime(last.at) : null };
  });
  latest = { inputs, slots: slots.sort((one, other) => one.starts_at - other.starts_at) };
  return slots;
}
