/** Clearing mines (V.2). */

import type { LaneToClear, Shell } from "../../generated/rules";
import { roundedUp } from "../fraction";
import { shellBand } from "./blast";
import { ruling } from "./working";

type Team = [men: number, minutesEach: number];

export const mineClearing = ruling<LaneToClear>("mine-clearing", (working, lane) => {
  if (!(lane.detectors || lane.probers)) throw working.impossible("detectors", "clearing_needs_men");
  if (lane.real_mines) {
    working.step(lane.detectors ? "V.2.1(1)" : "V.2.1(2)", "clearing_has_no_set_time");
    return working.verdict("referee_decides", "clearing_ask_referee");
  }
  const side = working.number("mine_square_yd");
  const [across, deep] = [roundedUp(lane.width_yd, side), roundedUp(lane.depth_yd, side)];
  working.figures.squares = across * deep;
  working.step("V.2.1", "clearing_squares", { across, deep });
  if (across * side !== lane.width_yd || deep * side !== lane.depth_yd) working.note("clearing_whole_squares_reading");
  const teams: Team[] = [];
  if (lane.detectors) {
    teams.push([lane.detectors, working.number("detector_minutes")]);
    working.step("V.2.1(1)", "clearing_detectors");
  }
  if (lane.probers) {
    teams.push([lane.probers, working.number("probe_minutes")]);
    working.step("V.2.1(2)", "clearing_probers");
  }
  working.figures.minutes = minutesToClear(across * deep, teams);
  working.step("V.2.2", "clearing_mark_lane");
  return working.verdict("cleared", "clearing_takes");
});

/** Each man clears whole squares at his own pace. */
function minutesToClear(squares: number, teams: Team[]): number {
  let [tooSoon, enough] = [0, squares * (teams[0]?.[1] ?? 0)];
  while (enough - tooSoon > 1) {
    const now = Math.floor((tooSoon + enough) / 2);
    if (teams.reduce((sum, [men, each]) => sum + men * Math.floor(now / each), 0) >= squares) enough = now;
    else tooSoon = now;
  }
  return enough;
}

export const mineClearingByShell = ruling<Shell>("mine-clearing-by-shell", (working, shell) => {
  const band = shellBand(working, shell);
  const radius = band ? working.number(`${band}_prepared_yd`) : 0;
  working.figures.radius_yd = radius;
  working.step("V.2.1(4)", "clearing_shell_radius");
  if (!radius) return working.verdict("refused", "clearing_shell_useless");
  working.step("V.2.2", "clearing_mark_lane");
  working.note("clearing_shell_reading");
  return working.verdict("cleared", "clearing_shell");
});
