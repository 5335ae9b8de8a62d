/** Clearing a lane through a minefield (V.2). */

import { MINUTE } from "../../lib/time";
import { radii } from "../../rules/tmhs/radii";
import { type Context, type Feature, FIGHTING, is, type Lane, type State, type Subject, withId } from "../core";
import { clearCrater, clearPatch, forecast, openIfClear, wholeRow, workLane } from "./lane-progress";

export const feature: Feature<"lanes"> = {
  effects: {
    lane_begun: laneBegun,
    clearer_joined: clearerJoined,
    clearer_left: clearerLeft,
    bangalore_fired: bangaloreFired,
    lane_shot: laneShot,
    lane_shelled: laneShelled,
    lane_opened: laneOpened,
  },
  onStatusChange: clearerLeft,
  asTimePasses: workLanes,
};

function laneBegun(context: Context<"lane_begun">): void {
  const field = withId(context.state.minefields, context.action.field);
  if (!field) return;
  context.state.lanes.push({
    id: context.id,
    field: field.id,
    taped: field.taped,
    width_yd: Math.min(context.action.width_yd, field.width_yd),
    square_yd: context.number("mine_square_yd"),
    cleared: Array(field.depth_yd).fill(0),
    clearers: [],
    rounds: 0,
    open: false,
    opens_at: null,
  });
}

function clearerJoined(context: Context<"clearer_joined">, man: Subject): void {
  const [lane, method] = [closedLane(context), context.action.method];
  if (!lane || lane.clearers.some((clearer) => clearer.subject === man.id && clearer.method === method)) return;
  if (context.stoppedBy(is(man, ...FIGHTING) ? null : "clearer_out", man)) return;
  clearerLeft(context, man);
  const minutes = context.number(method === "detector" ? "detector_minutes" : "probe_minutes");
  lane.clearers.push({ subject: man.id, method, clock: context.clock(minutes * MINUTE), squares: 0, due_at: null });
}

export function clearerLeft({ state, at }: Context, man: Subject): void {
  for (const lane of state.lanes) {
    if (!lane.clearers.some(({ subject }) => subject === man.id)) continue;
    workLane(state.pauses, lane, at);
    lane.clearers = lane.clearers.filter(({ subject }) => subject !== man.id);
  }
}

function bangaloreFired(context: Context<"bangalore_fired">): void {
  const [lane, torpedo] = [closedLane(context), context.action.torpedo];
  if (!lane || context.stoppedBy(context.state.torpedoes.includes(torpedo) ? "torpedo_spent" : null, null, { torpedo }))
    return;
  context.state.torpedoes.push(torpedo);
  clearPatch(lane, 2 * context.number("bangalore_side_yd"), context.action.length_yd);
  openIfClear(lane, context.at);
}

function laneShot(context: Context<"lane_shot">): void {
  const [lane, range] = [closedLane(context), context.action.range_yd];
  const [nearest, furthest] = [context.number("fire_clearing_from_yd"), context.number("fire_clearing_to_yd")];
  const objection = nearest <= range && range <= furthest ? null : "clearing_range";
  if (!lane || context.stoppedBy(objection, null, { nearest, furthest })) return;
  const [rounds, each] = [lane.rounds + context.action.rounds, context.number("fire_clearing_rounds")];
  lane.rounds = rounds % each;
  for (let patches = Math.floor(rounds / each); patches > 0 && !lane.open; patches--) {
    clearPatch(lane, context.number("fire_clearing_width_yd"), context.number("fire_clearing_depth_yd"));
    openIfClear(lane, context.at);
  }
}

function laneShelled(context: Context<"lane_shelled">): void {
  const lane = closedLane(context);
  const radius = radii(context.state.numbers, context.action.bore_mm)?.[1] ?? 0;
  if (!lane || context.stoppedBy(radius ? null : "shell_too_small")) return;
  for (let rounds = context.action.rounds; rounds > 0 && !lane.open; rounds--) {
    clearCrater(lane, radius);
    openIfClear(lane, context.at);
  }
}

/** The referee's word, which is the only way through real mines by hand. */
function laneOpened(context: Context): void {
  const lane = closedLane(context);
  if (!lane || context.stoppedBy(lane.taped ? "lane_unfinished" : null)) return;
  lane.cleared.fill(wholeRow(lane.width_yd));
  openIfClear(lane, context.at);
}

function closedLane(context: Context): Lane | null {
  const lane = withId(context.state.lanes, context.action.lane);
  if (!lane) return null;
  workLane(context.state.pauses, lane, context.at);
  return lane.open ? null : lane;
}

function workLanes({ lanes, pauses, at }: State): void {
  for (const lane of lanes) {
    workLane(pauses, lane, at);
    lane.opens_at = forecast(pauses, lane);
  }
}
