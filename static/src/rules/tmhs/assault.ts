/** Close assaults (I.5), and smoke in them (I.8.2). */

import type Fraction from "fraction.js";
import type { Adjustment, Assault, Defence, Force } from "../../generated/rules";
import { exact, roundedUp } from "../fraction";
import { ruling, type Working } from "./working";

type Weapons = Record<string, number>;

const FIRE_THROUGH_SMOKE = ["heavy_weapon", "belt_fed", "automatic_rifle"];

export const closeAssault = ruling<Assault>("close-assault", (working, assault) => {
  const attackers = headcount(working, assault.attackers, "attackers");
  const defenders = headcount(working, assault.defenders, "defenders");
  const { in_cover } = assault.defenders;
  if (in_cover > defenders) {
    throw working.impossible("defenders.in_cover", "assault_too_many_in_cover", { in_cover, men: defenders });
  }

  const attack = firepower(working, assault.attackers.weapons ?? {}, "assault_attack_points");
  if (attack === 0) throw working.impossible("attackers.weapons", "assault_without_firepower");
  const defence = firepower(working, unblinded(working, assault.defenders), "assault_defence_points");
  let required = requiredRatio(working, in_cover, defenders);
  let ratio = defence ? exact(attack).div(exact(defence)) : null;
  if (assault.adjustment) [ratio, required] = adjusted(working, assault.adjustment, ratio, required);
  Object.assign(working.figures, { attacker_points: attack, defender_points: defence, required_ratio: required });
  Object.assign(working.figures, { attacker_men: attackers, defender_men: defenders });

  const wins = attackWins(working, ratio, required);
  const attackersLeft = attackers - attackerLosses(working, defence, ratio, attackers);
  const defendersLeft = defenders - defenderLosses(working, attack, defenders - in_cover, in_cover);
  const [winnersLeft, losersLeft] = wins ? [attackersLeft, defendersLeft] : [defendersLeft, attackersLeft];
  working.figures.retreat_yd = working.number("assault_retreat_yd");
  working.step("I.5.8", losersLeft ? "assault_retreat" : "assault_nobody_retreats");
  const outcome = wins ? "attacker_wins" : "defender_wins";
  const call = working.say(winnersLeft ? outcome : `${outcome}_no_survivors`);
  return working.conclude(outcome, assault.adjustment ? adjustedCall(working, call, assault.adjustment) : call);
});

function headcount(working: Working, { weapons: held, men }: Force, field: string): number {
  const weapons = Object.values(held ?? {}).reduce((sum, count) => sum + count, 0);
  if (men !== null && men < weapons) throw working.impossible(`${field}.men`, "assault_too_few_men", { men, weapons });
  return men ?? weapons;
}

function firepower(working: Working, weapons: Weapons, sentence: string): number {
  const held = Object.entries(weapons)
    .filter(([, count]) => count)
    .map(([name, count]) => ({ name: working.label(name), count, each: working.number(`points_${name}`) }));
  const points = held.reduce((sum, { count, each }) => sum + count * each, 0);
  const terms = held.map((term) => working.say("assault_term", term)).join(", ");
  working.step("I.5.5", sentence, { points, terms: terms || working.say("assault_no_weapons") });
  return points;
}

function unblinded(working: Working, defence: Defence): Weapons {
  const weapons = { ...defence.weapons };
  for (const [name, count] of Object.entries(defence.smoke_blinded ?? {})) {
    const held = weapons[name] ?? 0;
    if (count > held) {
      throw working.impossible(`defenders.smoke_blinded.${name}`, "assault_too_many_blinded", { count, held });
    }
    if (count && FIRE_THROUGH_SMOKE.includes(name)) {
      working.step("I.8.2", "assault_through_smoke", { name: working.label(name), count });
    } else if (count) {
      weapons[name] = held - count;
      working.step("I.8.2", "assault_blinded", { name: working.label(name), count });
      if (name === "flamethrower") working.note("assault_flamethrower_reading");
    }
  }
  return weapons;
}

function requiredRatio(working: Working, in_cover: number, men: number): number {
  const dugIn = in_cover * 100 > men * working.number("assault_cover_percent");
  const required = working.number(dugIn ? "assault_ratio_in_cover" : "assault_ratio_in_open");
  working.step("I.5.6", "assault_cover", { in_cover, men, required });
  return required;
}

function adjusted(
  working: Working,
  adjustment: Adjustment,
  ratio: Fraction | null,
  required: number,
): [Fraction | null, number] {
  if (!(adjustment.ratio || adjustment.required_ratio)) {
    throw working.impossible("adjustment.ratio", "assault_nothing_adjusted");
  }
  const why = { by: working.label(adjustment.by), reason: adjustment.reason };
  if (adjustment.ratio) {
    working.step("I.5.9", "assault_ratio_adjusted", { ...why, ratio: adjustment.ratio });
    working.note("assault_adjustment_reading");
  }
  if (adjustment.required_ratio) {
    working.step("I.5.9", "assault_required_adjusted", { ...why, ratio: adjustment.required_ratio });
  }
  return [adjustment.ratio ? exact(adjustment.ratio) : ratio, adjustment.required_ratio ?? required];
}

function adjustedCall(working: Working, call: string, adjustment: Adjustment): string {
  const ratios = { assault_call_ratio: adjustment.ratio, assault_call_required: adjustment.required_ratio };
  const changes = Object.entries(ratios)
    .flatMap(([sentence, ratio]) => (ratio ? [working.say(sentence, { ratio })] : []))
    .join(" ");
  return working.say("assault_call_adjusted", { call, changes, reason: adjustment.reason });
}

function attackWins(working: Working, ratio: Fraction | null, required: number): boolean {
  if (!ratio) {
    working.step("I.5.6", "assault_unopposed");
    return true;
  }
  // Cut short, never rounded: 53 against 18 must not read as 3.
  working.figures.ratio = ratio.floor(2);
  const wins = ratio.gte(exact(required));
  working.step("I.5.6", wins ? "assault_enough" : "assault_not_enough");
  if (!wins) working.note("assault_failed_reading");
  return wins;
}

function attackerLosses(working: Working, defence: number, ratio: Fraction | null, men: number): number {
  let losses = 0;
  if (ratio) {
    const whole = ratio.gte(1) ? ratio.floor() : ratio.inverse().ceil().inverse();
    const divisor = working.setting("assault_ratio") === "whole" ? whole : ratio;
    losses = Math.min(men, roundedUp(defence, divisor));
    const sentence = losses === men ? "assault_attackers_all_lost" : "assault_attackers_lost";
    working.step("I.5.7", sentence, { losses, over: String(divisor.n), under: String(divisor.d) });
    const byWhole = Math.min(men, roundedUp(defence, whole));
    if (byWhole !== losses) working.note("assault_exact_reading", { losses: byWhole });
  }
  working.figures.attacker_casualties = losses;
  return losses;
}

function defenderLosses(working: Working, attack: number, exposed: number, covered: number): number {
  const step = working.number("example_points_step");
  const examplePoints = roundedUp(attack, step) * step;
  const points = working.setting("exposed_losses") === "example" ? examplePoints : attack;
  const [exposedLost, pointsLeft, coveredLost] = spend(working, points, exposed, covered);
  const losses = exposedLost + coveredLost;
  Object.assign(working.figures, {
    defender_casualties: losses,
    exposed_casualties: exposedLost,
    covered_casualties: coveredLost,
  });
  if (exposed) working.step("I.5.7", "assault_exposed_lost", { points, men: exposed });
  if (covered) working.step("I.5.7", "assault_covered_lost", { points: pointsLeft, men: covered });
  const [exposedByExample, , coveredByExample] = spend(working, examplePoints, exposed, covered);
  const byExample = exposedByExample + coveredByExample;
  if (byExample !== losses) working.note("assault_example_reading", { losses: byExample });
  if (pointsLeft && spend(working, points, 0, covered)[2] !== coveredLost) working.note("assault_spent_reading");
  return losses;
}

/** The exposed men killed, the points then left, and the men in cover that those kill. */
function spend(working: Working, points: number, exposed: number, covered: number): [number, number, number] {
  const eachExposed = working.number("assault_exposed_points");
  const eachCovered = working.number("assault_covered_points");
  const left = Math.max(0, points - eachExposed * exposed);
  return [Math.min(exposed, roundedUp(points, eachExposed)), left, Math.min(covered, roundedUp(left, eachCovered))];
}
