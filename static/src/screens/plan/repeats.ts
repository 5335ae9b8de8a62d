import type { Award, Deed } from "../../battle";
import { SAME_OCCASION } from "../../battle/features/plan";
import { showObjection } from "../../components/recording/objection";
import { clockTime } from "../../lib/time";
import type { Phone } from "../../phone/phone";
import { describeAuthor, sideName } from "../../session";

/** Asks first if the side got the same points minutes before or after `at`, because both records would count. */
export async function isMeantAgain(phone: Phone, alike: readonly (Deed | Award)[], at: number): Promise<boolean> {
  const near = alike.findLast((each) => Math.abs(at - each.at) <= SAME_OCCASION);
  if (!near) return true;
  const [side, time] = [sideName(phone.setup, near.side), clockTime(near.at, phone.setup.event.timezone)];
  const reply = await showObjection({
    title: "Already recorded?",
    message: `${side} got these points at ${time}, from ${describeAuthor(phone, near.device)}.`,
    next: "A second record scores again.",
    answers: ["It happened again"],
  });
  return reply !== null;
}
