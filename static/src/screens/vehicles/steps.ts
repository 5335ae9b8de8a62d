/** What a vehicle's status means, and what can happen to it next. */

import type { Draft } from "../../battle/core/actions";
import type { Setup } from "../../battle/core/setup";
import type { Status, Subject } from "../../battle/core/state";

export interface Step {
  label: string;
  draft: Draft;
  /** Follows the vehicle's name. */
  said: string;
}

const step = (label: string, kind: string, said: string, fields = {}): Step => ({
  label,
  said,
  draft: { kind, ...fields },
});

const KNOCK_OUT = step("Knocked out", "knocked_out", "is knocked out.");
const STAY = step("Stays as a wreck", "wreck_left", "stays as a wreck.");
const MOVE = step("Drives to the CCP", "wreck_moved", "is driving to the CCP.");
const SEND_OUT = step("Send out", "sent_out", "is back in play.");
const RETURN = step("Back in service", "checked_in", "is back in service.");

export const ADVICE: Partial<Record<Status, [words: string, rule: string]>> = {
  retreating: ["It must fall back until it is no longer engaged, and is then free at once.", "II.1.3.1"],
  knocked_out: ["It may drive to the CCP or stay here. Everyone aboard walks to the CCP.", "III.5.1"],
  to_ccp: ["Its time starts when it reaches its own CCP.", "III.5.3"],
  wreck: ["It returns once its time is up and live men have fought their way to it, or the enemy has left.", "III.5.1"],
  at_ccp: ["Its crew's clocks are their own.", "III.5.3"],
  ready: ["It may leave with a live crew.", "III.5.3"],
};

/** The likeliest first. */
export function nextSteps(setup: Setup, vehicle: Subject, now: number, enemyThere: boolean): Step[] {
  const retrieve = step("Retrieved", "retrieved", "is back in play.", { enemy_present: enemyThere });
  const arrivals = setup.ccps
    .filter(({ side }) => vehicle.side === null || side === vehicle.side)
    .map(({ id, name }) => step(`Reached ${name}`, "arrived", `has reached ${name}.`, { ccp: id }));
  switch (vehicle.status) {
    case "in_play":
    case "descending":
      return [KNOCK_OUT, step("Driven off", "driven_off", "must retreat.")];
    case "retreating":
      return [step("No longer engaged", "disengaged", "is free to act."), KNOCK_OUT];
    case "knocked_out":
      return [MOVE, STAY];
    case "to_ccp":
      return [...arrivals, STAY];
    case "wreck":
      return vehicle.due_at !== null && vehicle.due_at <= now ? [retrieve] : [MOVE, retrieve];
    case "at_ccp":
      return [SEND_OUT];
    case "ready":
      return [SEND_OUT, KNOCK_OUT];
    default:
      return [RETURN];
  }
}
