/** Suppressive and searching fire (I.2.2, I.2.3). */

import type { AreaFire } from "../../generated/rules";
import { type Exact, exact, roundedUp } from "../fraction";
import { reach } from "./ranges";
import { ruling, type Working } from "./working";

const AREA_RULE = { suppressive: "I.2.2.1", searching: "I.2.3.1" };
const RATE_RULE = { suppressive: "I.2.2.2", searching: "I.2.3.1" };

export const areaFire = ruling<AreaFire>("area-fire", (working, fire) => {
  const fault = [forbidden, tooLarge, tooFar, tooFewRounds].map((check) => check(working, fire)).find(Boolean);
  if (fault) return working.verdict("not_effective", fault);
  working.step("I.2.2.3", "area_effect");
  return working.verdict("effective", `${fire.kind}_effective`);
});

function forbidden(working: Working, fire: AreaFire): string | null {
  if (fire.during_assault) working.step(fire.kind === "suppressive" ? "I.2.2.5" : "I.5.1", "area_not_in_assault");
  if (fire.no_referee) working.step(AREA_RULE[fire.kind], "area_needs_referee");
  return fire.during_assault ? "area_in_assault" : fire.no_referee ? "area_no_referee" : null;
}

function tooLarge(working: Working, fire: AreaFire): string | null {
  const [width_yd, depth_yd] = [working.number(`${fire.kind}_width_yd`), working.number(`${fire.kind}_depth_yd`)];
  Object.assign(working.figures, { width_yd, depth_yd });
  working.step(AREA_RULE[fire.kind], "area_size");
  return (fire.width_yd ?? 0) > width_yd || (fire.depth_yd ?? 0) > depth_yd ? "area_too_large" : null;
}

function tooFar(working: Working, fire: AreaFire): string | null {
  const yards = fire.weapon ? reach(working, fire.weapon, fire.firer_moving) : null;
  if (fire.far_edge_yd === null) return null;
  if (!yards) throw working.impossible("weapon", "area_needs_weapon");
  const depth = fire.depth_yd ?? 0;
  if (depth > fire.far_edge_yd) throw working.impossible("far_edge_yd", "area_behind_firer", { depth });
  if (yards.gte(exact(fire.far_edge_yd))) {
    working.step("I.2.2.2", "area_in_range");
    return null;
  }
  working.step("I.2.2.2", "area_beyond_range");
  working.note("area_far_edge_reading");
  return "area_out_of_range";
}

function tooFewRounds(working: Working, fire: AreaFire): string | null {
  const [window, each] = [working.number(`${fire.kind}_seconds`), working.number(`${fire.kind}_rounds`)];
  const total = exact(Math.max(fire.seconds, window)).mul(exact(each)).div(exact(window));
  const sentence = fire.seconds > window ? "area_rate_held" : "area_rate";
  working.step(RATE_RULE[fire.kind], sentence, { each, window, total: total.ceil() });
  if (fire.kind === "searching" && fire.seconds > window) working.note("searching_rate_reading");
  const leftForSmallArms = total.sub(exact(cannonShare(working, fire, each)));
  const needed = Math.max(0, roundedUp(leftForSmallArms, 1));
  const short = Math.max(0, needed - fire.rounds);
  Object.assign(working.figures, { window_seconds: window, rounds_needed: needed, rounds_short: short });
  working.step(RATE_RULE[fire.kind], short ? "area_short" : "area_enough");
  return short ? "area_too_few" : null;
}

/** The cannon's rounds, as so many rounds of small arms. */
function cannonShare(working: Working, fire: AreaFire, eachWindow: number): Exact {
  if (!fire.cannon_rounds) return 0;
  if (fire.kind === "searching") {
    working.note("searching_cannon_reading");
    return fire.cannon_rounds;
  }
  const share = exact(fire.cannon_rounds * eachWindow).div(exact(working.number("suppressive_cannon_rounds")));
  working.step("II.1.1.3", "area_cannon_share", { share: share.floor() });
  if (fire.rounds) working.note("area_mixed_reading");
  return share;
}
