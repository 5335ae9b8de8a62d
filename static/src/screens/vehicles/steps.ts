/** What a vehicle's status means, and what can happen to it next. */

import type { DraftWithout, KindsOfFeature, Setup, Status, Subject } from "../../battle";

type StepKind = Exclude<KindsOfFeature["vehicles"], "withdrawn"> | "arrived" | "sent_out" | "checked_in";

export interface Step {
  label: string;
  draft: DraftWithout<"subject", StepKind>;
  /** Follows the vehicle's name. */
  said: string;
}

const step = (label: string, draft: Step["draft"], said: string): Step => ({ label, draft, said });

const KNOCK_OUT = step("Knocked out", { kind: "knocked_out" }, "is knocked out.");
const STAY = step("Stays as a wreck", { kind: "wreck_left" }, "stays as a wreck.");
const MOVE = step("Drives to the CCP", { kind: "wreck_moved" }, "is driving to the CCP.");
const SEND_OUT = step("Send out", { kind: "sent_out" }, "is back in play.");
const RETURN = step("Back in service", { kind: "checked_in" }, "is back in service.");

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
  const retrieve = step("Retrieved", { kind: "retrieved", enemy_present: enemyThere }, "is back in play.");
  const arrivals = setup.ccps
    .filter(({ side }) => vehicle.side === null || side === vehicle.side)
    .map(({ id, name }) => step(`Reached ${name}`, { kind: "arrived", ccp: id }, `has reached ${name}.`));
  switch (vehicle.status) {
    case "in_play":
    case "descending":
      return [KNOCK_OUT, step("Driven off", { kind: "driven_off" }, "must retreat.")];
    case "retreating":
      return [step("No longer engaged", { kind: "disengaged" }, "is free to act."), KNOCK_OUT];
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
