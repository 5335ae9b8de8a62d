/** Minefields: laying, clearing and picking up (V.1, V.2). */

import { MINUTE } from "../../fields/times";
import { allowance } from "../../rules/book";
import { radii } from "../../rules/tmhs/radii";
import type { Turn } from "../core/context";
import type { State } from "../core/state";
import { FIGHTING, is, type Subject } from "../core/subjects";
import type { Code } from "../objections";
import type { Clearer, Lane } from "../things";
import { clearCrater, clearPatch, wholeRow } from "./lane-progress";
import { isTaped, leaveLane, openIfClear, workLane } from "./lanes";

export function tapeLeft(state: State, side: string): number {
  const laid = state.minefields.filter((field) => field.side === side && field.allowed);
  return Math.max(0, allowance(state.numbers, "tape_yd", side) - laid.reduce((sum, field) => sum + field.tape_yd, 0));
}

export function isInPlay({ state, at }: Turn): boolean {
  return state.starts_at <= at && state.ended_at === null;
}

export function minefieldTaped(turn: Turn): void {
  const tape = turn.count("tape_yd") || 2 * (turn.count("width_yd") + turn.count("depth_yd"));
  const left = tapeLeft(turn.state, turn.text("side"));
  let objection: Code | null = null;
  if (!allowance(turn.state.numbers, "tape_yd", turn.text("side"))) objection = "tape_not_allowed";
  else if (tape > left) objection = "tape_short";
  else if (turn.at >= turn.state.starts_at && !turn.action.before_play) objection = "tape_late";
  lay(turn, tape, !turn.stoppedBy(objection, null, { tape, left }));
}

export function minesLaid(turn: Turn): void {
  const untimely = isInPlay(turn) ? null : "mines_outside_play";
  lay(turn, 0, !turn.stoppedBy(turn.action.inside_tape ? "mines_inside_tape" : untimely));
}

function lay(turn: Turn, tape: number, allowed: boolean): void {
  turn.state.minefields.push({
    id: turn.id,
    name: turn.text("name"),
    side: turn.text("side"),
    layer: turn.text("layer"),
    taped: tape > 0,
    width_yd: turn.count("width_yd"),
    depth_yd: turn.count("depth_yd"),
    tape_yd: tape,
    mines: turn.count("mines"),
    mines_recovered: 0,
    tape_recovered: false,
    allowed,
  });
}

export function minesRecovered(turn: Turn): void {
  const field = turn.named("field", turn.state.minefields);
  if (!field) return;
  const left = field.mines - field.mines_recovered;
  if (turn.stoppedBy(turn.count("mines") > left ? "too_many_mines" : null, null, { left })) return;
  field.mines_recovered += turn.count("mines");
  field.tape_recovered ||= field.taped && Boolean(turn.action.tape);
}

export function laneBegun(turn: Turn): void {
  const field = turn.named("field", turn.state.minefields);
  if (!field) return;
  turn.state.lanes.push({
    id: turn.id,
    field: field.id,
    width_yd: Math.min(turn.count("width_yd"), field.width_yd),
    square_yd: turn.number("mine_square_yd"),
    cleared: Array(field.depth_yd).fill(0),
    clearers: [],
    rounds: 0,
    open: false,
    opens_at: null,
  });
}

export function clearerJoined(turn: Turn, man: Subject): void {
  const [lane, method] = [closedLane(turn), turn.text<Clearer["method"]>("method")];
  if (!lane || lane.clearers.some((clearer) => clearer.subject === man.id && clearer.method === method)) return;
  if (turn.stoppedBy(is(man, ...FIGHTING) ? null : "clearer_out", man)) return;
  leaveLane(turn.state, man, turn.at);
  const minutes = turn.number(method === "detector" ? "detector_minutes" : "probe_minutes");
  lane.clearers.push({ subject: man.id, method, clock: turn.clock(minutes * MINUTE), squares: 0, due_at: null });
  man.lane = lane.id;
}

export function clearerLeft(turn: Turn, man: Subject): void {
  leaveLane(turn.state, man, turn.at);
}

export function bangaloreFired(turn: Turn): void {
  const [lane, torpedo] = [closedLane(turn), turn.text("torpedo")];
  if (!lane || turn.stoppedBy(turn.state.torpedoes.includes(torpedo) ? "torpedo_spent" : null, null, { torpedo }))
    return;
  turn.state.torpedoes.push(torpedo);
  clearPatch(lane, 2 * turn.number("bangalore_side_yd"), turn.count("length_yd"));
  openIfClear(lane, turn.at);
}

export function laneShot(turn: Turn): void {
  const [lane, range] = [closedLane(turn), turn.count("range_yd")];
  const [nearest, furthest] = [turn.number("fire_clearing_from_yd"), turn.number("fire_clearing_to_yd")];
  const objection = nearest <= range && range <= furthest ? null : "clearing_range";
  if (!lane || turn.stoppedBy(objection, null, { nearest, furthest })) return;
  const [rounds, each] = [lane.rounds + turn.count("rounds"), turn.number("fire_clearing_rounds")];
  lane.rounds = rounds % each;
  for (let patches = Math.floor(rounds / each); patches > 0 && !lane.open; patches--) {
    clearPatch(lane, turn.number("fire_clearing_width_yd"), turn.number("fire_clearing_depth_yd"));
    openIfClear(lane, turn.at);
  }
}

export function laneShelled(turn: Turn): void {
  const lane = closedLane(turn);
  const radius = radii(turn.state.numbers, turn.count("bore_mm"))?.[1] ?? 0;
  if (!lane || turn.stoppedBy(radius ? null : "shell_too_small")) return;
  for (let rounds = turn.count("rounds"); rounds > 0 && !lane.open; rounds--) {
    clearCrater(lane, radius);
    openIfClear(lane, turn.at);
  }
}

/** The referee's word, which is the only way through real mines by hand. */
export function laneOpened(turn: Turn): void {
  const lane = closedLane(turn);
  if (!lane || turn.stoppedBy(isTaped(turn.state, lane) ? "lane_unfinished" : null)) return;
  lane.cleared.fill(wholeRow(lane.width_yd));
  openIfClear(lane, turn.at);
}

function closedLane(turn: Turn): Lane | null {
  const lane = turn.named("lane", turn.state.lanes);
  if (!lane) return null;
  workLane(turn.state, lane, turn.at);
  return lane.open ? null : lane;
}
