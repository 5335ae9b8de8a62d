import { schedule } from "../battle";
import { parseTime } from "../fields/times";
import { memoiseLast } from "../lib/memoise-last";
import { SECOND } from "../lib/time";
import type { Phone } from "../phone/phone";
import type { Slot } from "./scenario-choice";

const memoised = memoiseLast<Slot[]>();

/** When each scenario began, ended and was last used, in order of start. Every hook asks for it. */
export function timetable(phone: Phone): Slot[] {
  const now = phone.now();
  return memoised([phone, phone.logVersion, phone.setup, Math.floor(now / SECOND)], () => {
    const { outline } = phone.store.log;
    return schedule(phone.setup, outline, now).map(({ id, starts_at, ended_at }) => {
      const last = outline.findLast(({ scenario }) => scenario === id);
      return { id, starts_at, ended_at, last_used_at: last ? parseTime(last.at) : null };
    });
  });
}
