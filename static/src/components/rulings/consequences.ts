/** The records that follow from a ruling or a knock-out, and are undone with it. */

import type { Action } from "../../battle";
import { parseTime } from "../../fields/times";
import { originalOf } from "../../phone/taps";

/** What an outcome does to a tagged vehicle. */
export const EFFECTS = new Map<string, "knocked_out" | "driven_off">([
  ["kill", "knocked_out"],
  ["driven_off", "driven_off"],
]);

/** `standing` is the log without what has been undone. */
export function consequencesOf(action: Action, log: readonly Action[], standing: readonly Action[]): Action[] {
  if (action.kind === "knocked_out") return crewOf(action, log, standing);
  return action.kind === "ruled" ? [...overridesOf(action, standing), ...effectsOf(action, log, standing)] : [];
}

function overridesOf(ruled: Action, actions: readonly Action[]): Action[] {
  return actions.filter(({ kind, action }) => kind === "overruled" && action === ruled.id);
}

/** What the ruling and its overrides have done to the vehicle and its crew. */
export function effectsOf(ruled: Action, log: readonly Action[], standing: readonly Action[]): Action[] {
  const calls = [ruled, ...overridesOf(ruled, log)];
  const kinds = [...EFFECTS.values()];
  return (
    standing
      .filter(({ kind, subject }) => kinds.some((each) => each === kind) && subject === ruled.subject)
      // An effect is recorded together with its call, so the two share a phone and an instant.
      .filter((effect) => calls.some(({ at, device }) => at === effect.at && device === originalOf(effect, log).device))
      .flatMap((effect) => [effect, ...consequencesOf(effect, log, standing)])
  );
}

/** A man belongs to the last knock-out of his vehicle. If the record names none, to his referee's last, or anyone's. */
function crewOf(knockOut: Action, log: readonly Action[], standing: readonly Action[]): Action[] {
  const inScenario = standing.filter(({ scenario }) => scenario === knockOut.scenario);
  const knockOuts = inScenario
    .filter(({ kind }) => kind === "knocked_out")
    .sort((one, other) => parseTime(one.at) - parseTime(other.at));
  return inScenario.filter((sent) => {
    if (sent.kind !== "sent_to_ccp" || sent.reason !== "aboard") return false;
    const before = knockOuts.filter(({ at }) => parseTime(at) <= parseTime(sent.at));
    if (sent.vehicle) return before.findLast(({ subject }) => subject === sent.vehicle) === knockOut;
    const { device } = originalOf(sent, log);
    return (before.findLast((one) => originalOf(one, log).device === device) ?? before.at(-1)) === knockOut;
  });
}
