/** What happens to the plan's objectives and orders. The effects only keep a history, which `score.ts` reads. */

import { MINUTE } from "../../lib/time";
import {
  type Action,
  type Award,
  type Conflict,
  Context,
  type Deed,
  type Feature,
  is,
  isOpenTo,
  type ObjectionCode,
  planOf,
  type Subject,
} from "../core";

/** Two referees' records of one deed or award, this close together, may be of the same thing. */
export const SAME_OCCASION = 5 * MINUTE;

export const feature: Feature<"plan"> = {
  effects: {
    objective_taken: objectiveTaken,
    objective_achieved: objectiveAchieved,
    points_awarded: pointsAwarded,
    order_delivered: orderDelivered,
  },
  onStatusChange: countLoss,
};

const planIn = ({ setup, state }: Context) => planOf(setup, state.scenario);
const objectiveIn = (context: Context) => planIn(context).objectives?.find(({ id }) => id === context.action.objective);

function againstSide({ setup, action: { side } }: Context): ObjectionCode | null {
  return side == null || setup.sides.some(({ id }) => id === side) ? null : "unknown_scoring_side";
}

function objectiveTaken(context: Context<"objective_taken">): void {
  const { state, action, at, id } = context;
  if (!context.stoppedBy(objectiveIn(context) ? againstSide(context) : "unknown_objective"))
    state.holdings.push({ objective: action.objective, side: action.side ?? null, at, action: id });
}

function objectiveAchieved(context: Context<"objective_achieved">): void {
  const { state, at, id, device } = context;
  const { objective, side } = context.action;
  const deed = { objective, side, at, action: id, device };
  if (!state.started) state.deeds_before_start.push(deed);
  const earlier = state.deeds.filter((each) => each.objective === objective && each.side === side);
  if (context.stoppedBy(againstDeed(context, earlier.length))) return;
  flagRepeat(context, earlier.at(-1));
  state.deeds.push(deed);
}

function againstDeed(context: Context<"objective_achieved">, done: number): ObjectionCode | null {
  const { state, action, at } = context;
  const objective = objectiveIn(context);
  if (!objective) return "unknown_objective";
  const { kind, from_minute = 0, until_minute = Infinity, times = 1 } = objective;
  const minute = (at - state.starts_at) / MINUTE;
  if (kind !== "deed") return "not_a_deed";
  const objection = againstSide(context) ?? (isOpenTo(objective, action.side) ? null : "deed_of_other_side");
  if (objection) return objection;
  if (state.ended_at !== null || minute < from_minute || minute > until_minute) return "deed_outside_window";
  return done < times ? null : "deed_used_up";
}

/** Call when the real start is recorded, because it moves every window. */
export function judgeDeedsAgain({ setup, state, decisions }: Context): void {
  const attempts = state.deeds_before_start.splice(0);
  const stays = ({ action }: Conflict) => !attempts.some((each) => each.action === action);
  state.conflicts = state.conflicts.filter(stays);
  state.notices = state.notices.filter(stays);
  state.deeds = [];
  for (const { action: id, at, ...fields } of attempts) {
    const action = fields as Action<"objective_achieved">;
    objectiveAchieved(new Context(setup, state, [], decisions, { id, at, action }));
  }
}

function pointsAwarded(context: Context<"points_awarded">): void {
  const { state, at, id, device } = context;
  const { points, reason, side } = context.action;
  if (context.stoppedBy(againstSide(context))) return;
  flagRepeat(
    context,
    state.awards.findLast((each) => each.points === points && each.side === side),
  );
  state.awards.push({ points, reason, side, at, action: id, device });
}

function orderDelivered(context: Context<"order_delivered">): void {
  const { order } = context.action;
  if (!context.stoppedBy(planIn(context).orders?.some(({ id }) => id === order) ? null : "unknown_order"))
    context.state.deliveries.push({ order, at: context.at, action: context.id });
}

/** A wait that resumes when a man is checked in again is no new dead time. */
function countLoss(context: Context, subject: Subject): void {
  const { state, at, id } = context;
  const { vehicle, side, stay } = subject;
  const lost = vehicle ? is(subject, "knocked_out") : is(subject, "at_ccp") && stay?.arrival === id;
  if (lost && side && state.ended_at === null && planIn(context).objectives?.some(({ of }) => of))
    state.losses.push({ of: vehicle ? "vehicles" : "men", side, at, action: id });
}

function flagRepeat(context: Context, last?: Deed | Award): void {
  if (last && last.device !== context.device && context.at - last.at <= SAME_OCCASION)
    context.notify({ ...context.conflict("scored_twice", null), against: last.action, against_device: last.device });
}
