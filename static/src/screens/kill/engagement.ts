/** What the referee has picked about one attack on a vehicle, and its conversion to the ruling's input. */

import type { VehicleFacts } from "../../battle";
import { type Evaluation, evaluate } from "../../components/rulings/evaluation";
import { isQuestion } from "../../components/rulings/outcomes";
import { GUNS, HEAVY_WEAPONS, MACHINE_GUNS } from "../../generated/rules";
import type { Json } from "../../lib/json";
import type { Rulebook } from "../../rules/book";
import { type Chart, chartOf, type Facing } from "../../rules/tmhs/chart";
import { HAND_HELD, LOBBED, MINES } from "../../rules/tmhs/engagement";

export const RULING = "vehicle-kill";

/** A weapon of the ruling, and the chart's gun if it is one. */
export interface WeaponChoice {
  name: string;
  weapon: string;
  gun?: string;
}

/** A tagged vehicle, one from the chart, or only a class. */
export interface Target {
  name: string;
  category: string | null;
  model?: string | null;
  tag?: string;
}

export interface Engagement {
  means?: WeaponChoice;
  target?: Target;
  bore_mm?: number | string;
  facing?: Facing;
  penetrates?: boolean;
  range_yd?: number;
  target_moving?: boolean;
  firer_moving?: boolean;
  rounds?: number;
  full_belt?: boolean;
  burst_seconds?: number;
  delivery?: string;
  declared_anti_tank?: boolean;
  /** Asked only of a vehicle whose owner's answer is not on record. */
  owner_allows?: boolean;
}

const FAMILIES = {
  gun: GUNS,
  portable: HEAVY_WEAPONS.filter((weapon) => !GUNS.includes(weapon)),
  machine_gun: MACHINE_GUNS,
  by_hand: HAND_HELD,
  lobbed: LOBBED,
  mine: MINES,
};

export type Family = keyof typeof FAMILIES | "small_arm";

export function familyOf(weapon: string): Family {
  return (Object.entries(FAMILIES).find(([, weapons]) => weapons.includes(weapon))?.[0] as Family) ?? "small_arm";
}

export const isThrown = (weapon: string) => ["by_hand", "lobbed"].includes(familyOf(weapon));

/** An engagement whose weapon and target are both chosen, with the owner's recorded consents if it has any. */
export interface AimedEngagement extends Engagement {
  means: WeaponChoice;
  target: Target;
  facts: VehicleFacts | null;
}

export type Question = keyof Engagement;

export const allowsProjectiles = ({ facts, owner_allows }: AimedEngagement) =>
  facts ? facts.projectile_consent : Boolean(owner_allows);

/** The chart's gun and vehicle, if it has both. */
export function chartEntries(chart: Chart, { means, target }: AimedEngagement) {
  const [gun, vehicle] = [chart.guns.get(means.gun ?? ""), chart.vehicles.get(target.model ?? "")];
  return gun && vehicle?.category === target.category ? { gun, vehicle } : null;
}

/** What this weapon against this target leaves to ask. Nothing else is shown, or sent to the ruling. */
export function questionsFor(chart: Chart, aimed: AimedEngagement): Question[] {
  const family = familyOf(aimed.means.weapon);
  const armoured = aimed.target.category !== "unarmoured";
  const only = (wanted: boolean, ...questions: Question[]) => (wanted ? questions : []);
  switch (family) {
    case "mine":
      return [];
    case "by_hand":
    case "lobbed":
      return [
        ...only(!aimed.facts, "owner_allows"),
        ...only(allowsProjectiles(aimed) || family === "by_hand", "delivery"),
        ...only(goesByRange(aimed), "range_yd"),
        ...only(armoured && aimed.means.weapon === "rifle_grenade", "declared_anti_tank"),
        ...only(armoured && ["mortar", "howitzer"].includes(aimed.means.weapon) && isHit(aimed), "penetrates"),
      ];
    case "machine_gun":
    case "small_arm":
      return [
        "range_yd",
        "firer_moving",
        ...only(!armoured, "rounds"),
        ...only(family === "machine_gun", "full_belt", "burst_seconds"),
      ];
    default:
      return [
        ...only(family === "gun" && !chart.guns.get(aimed.means.gun ?? "")?.bore_mm, "bore_mm"),
        ...only(armoured && chartEntries(chart, aimed) !== null, "facing"),
        ...only(armoured && leftToReferee(chart, aimed), "penetrates"),
        "range_yd",
        "target_moving",
        "firer_moving",
        "rounds",
      ];
  }
}

/** For an owner who refuses projectiles, III.1.5 gives these weapons a range in place of the throw. */
const goesByRange = (aimed: AimedEngagement) =>
  !allowsProjectiles(aimed) &&
  aimed.delivery !== "touched" &&
  ["hand_grenade", "rifle_grenade", "mortar"].includes(aimed.means.weapon);

const isHit = (aimed: AimedEngagement) => allowsProjectiles(aimed) && aimed.delivery === "hit";

function leftToReferee(chart: Chart, aimed: AimedEngagement): boolean {
  const entries = chartEntries(chart, aimed);
  if (!entries || !aimed.facing) return !entries;
  return (chart.cell(entries.gun.id, entries.vehicle.id, aimed.facing)?.penetrates ?? "marginal") === "marginal";
}

export function killSituation(book: Rulebook, aimed: AimedEngagement): Json {
  const chart = chartOf(book.numbers);
  const { means, target } = aimed;
  const questions = questionsFor(chart, aimed);
  const answered = questions.filter((name) => name !== "owner_allows" && aimed[name] !== undefined);
  return {
    ...(chart.guns.has(means.gun ?? "") ? { gun: means.gun } : { weapon: means.weapon }),
    ...(questions.includes("facing") ? { vehicle: target.model } : { target: target.category }),
    ...(isThrown(means.weapon) && { projectile_consent: allowsProjectiles(aimed) }),
    ...Object.fromEntries(answered.map((name) => [name, aimed[name]])),
  };
}

const PROMPTS: [Question, string][] = [
  ["bore_mm", "Type the gun's bore."],
  ["facing", "Which side is facing the gun?"],
  ["range_yd", "How far away is it?"],
];

export function evaluateEngagement(book: Rulebook, aimed: AimedEngagement): Evaluation {
  const situation = killSituation(book, aimed);
  const questions = questionsFor(chartOf(book.numbers), aimed);
  const open = (name: Question) => questions.includes(name) && aimed[name] === undefined;
  const landing = allowsProjectiles(aimed) && open("delivery") ? "Where did it land?" : undefined;
  const prompt = PROMPTS.find(([name]) => open(name))?.[1] ?? landing;
  const evaluation = prompt ? { ruling: RULING, situation, prompt } : evaluate(book, RULING, situation);
  return { ...evaluation, subject: aimed.target.tag };
}

/** Whether the verdict waits only for the Yes or No that the screen asks for. */
export function awaitsPenetration(book: Rulebook, aimed: AimedEngagement, { verdict }: Evaluation): boolean {
  return Boolean(verdict && isQuestion(verdict)) && questionsFor(chartOf(book.numbers), aimed).includes("penetrates");
}
