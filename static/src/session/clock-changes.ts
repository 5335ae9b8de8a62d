// What has happened to the prisoners', casualties' and patients' clocks that one phone started.

import { nameOf, type State, type Subject } from "../battle";

const ENDINGS: Record<string, string> = {
  prisoner: "release now",
  treating: "back in play",
  down: "bled out. Send him to the CCP",
};

const isTimed = ({ status, clock }: Subject) => status in ENDINGS && clock !== null;

/** A sentence for each clock that ran out between the two states, or that a late record changed. */
export function clockChangeMessages(
  before: State,
  after: State,
  device: string,
  time: (at: number) => string,
): string[] {
  return [...before.subjects.values()].flatMap((was) => {
    const man = was.cause_device === device && was.clock && after.subjects.get(was.id);
    if (!man) return [];
    const name = nameOf(man);
    const retimedElsewhere = isTimed(was) && man.status === was.status && man.cause_device !== device;
    if (man.cause !== was.cause && !retimedElsewhere) {
      const refusal = after.conflicts.find(({ action }) => action === was.cause);
      return refusal && (isTimed(was) || was.status === "in_play")
        ? `${name} has lost his clock. ${refusal.message}`
        : [];
    }
    if (isTimed(was) && !isTimed(man)) return `${name}: ${ENDINGS[was.status]}.`;
    if (!isTimed(man)) return [];
    if (man.due_at === null) return isTimed(was) ? [] : `${name}: not done, as play was paused.`;
    // A clock that resumes after a pause needs no message.
    const moved = !isTimed(was) || (was.due_at !== null && was.due_at !== man.due_at);
    return moved ? `${name}: now until ${time(man.due_at)}.` : [];
  });
}
