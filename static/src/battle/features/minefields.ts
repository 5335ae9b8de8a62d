/** Laying minefields and picking them up (V.1, V.2.3). */

import { allowance } from "../../rules/book";
import { type Context, type Feature, type ObjectionCode, type State, withId } from "../core";

export const feature: Feature<"minefields"> = {
  effects: { minefield_taped: minefieldTaped, mines_laid: minesLaid, mines_recovered: minesRecovered },
};

export function tapeLeft(state: State, side: string): number {
  const laid = state.minefields.filter((field) => field.side === side && field.allowed);
  return Math.max(0, allowance(state.numbers, "tape_yd", side) - laid.reduce((sum, field) => sum + field.tape_yd, 0));
}

function minefieldTaped(context: Context<"minefield_taped">): void {
  const tape = context.action.tape_yd || 2 * (context.action.width_yd + context.action.depth_yd);
  const left = tapeLeft(context.state, context.action.side);
  let objection: ObjectionCode | null = null;
  if (!allowance(context.state.numbers, "tape_yd", context.action.side)) objection = "tape_not_allowed";
  else if (tape > left) objection = "tape_short";
  else if (context.at >= context.state.starts_at && !context.action.before_play) objection = "tape_late";
  lay(context, tape, !context.stoppedBy(objection, null, { tape, left }));
}

function minesLaid(context: Context<"mines_laid">): void {
  const untimely = context.duringPlay ? null : "mines_outside_play";
  lay(context, 0, !context.stoppedBy(context.action.inside_tape ? "mines_inside_tape" : untimely));
}

function lay(context: Context<"minefield_taped" | "mines_laid">, tape: number, allowed: boolean): void {
  const { name, side, layer, width_yd, depth_yd } = context.action;
  context.state.minefields.push({
    id: context.id,
    name,
    side,
    layer,
    width_yd,
    depth_yd,
    taped: tape > 0,
    tape_yd: tape,
    mines: context.action.mines ?? 0,
    mines_recovered: 0,
    tape_recovered: false,
    allowed,
  });
}

function minesRecovered(context: Context<"mines_recovered">): void {
  const field = withId(context.state.minefields, context.action.field);
  if (!field) return;
  const [mines, left] = [context.action.mines ?? 0, field.mines - field.mines_recovered];
  if (context.stoppedBy(mines > left ? "too_many_mines" : null, null, { left })) return;
  field.mines_recovered += mines;
  field.tape_recovered ||= field.taped && Boolean(context.action.tape);
}
