/** One shoot of suppressive or searching fire: the rounds tapped so far, and where that stands at a moment. */

import { situationOf } from "../../components/forms/answers";
import { type Evaluation, evaluate, fieldsOf } from "../../components/rulings/evaluation";
import type { Json } from "../../lib/json";
import { SECOND } from "../../lib/time";
import type { Rulebook } from "../../rules/book";

export const RULING = "area-fire";
const LONGEST_SECONDS = 3600;

export type Calibre = "rounds" | "cannon_rounds";

type Tap = [calibre: Calibre, rounds: number, at: number];

export interface Shoot {
  kind: "suppressive" | "searching";
  started_at: number | null;
  stopped_at: number | null;
  taps: Tap[];
  /** The answers about the area and the weapons' reach. */
  area: Json;
}

export const NO_SHOOT: Shoot = { kind: "suppressive", started_at: null, stopped_at: null, taps: [], area: {} };

/** `slack`: an early burst keeps the average up, but the last window alone had too few rounds. */
export type Phase = "waiting" | "counting" | "missed" | "holding" | "slack" | "lapsed" | "stopped";

export interface ShootStatus extends Record<Calibre, number> {
  phase: Phase;
  /** The seconds allowed for the count. */
  window: number;
  /** Seconds from the start at which the window closes or, once the count is met, the rate will fail. */
  until: number;
  /** The small-arms rounds that would meet the count, or bring back the rate. */
  short: number;
  evaluation: Evaluation;
}

export function shootStatusAt(book: Rulebook, shoot: Shoot, now: number): ShootStatus {
  const { kind, started_at, stopped_at } = shoot;
  const fired = roundsIn(shoot.taps);
  const shortAfter = (seconds: number, rounds = fired) =>
    evaluate(book, RULING, { kind, ...rounds, seconds }).verdict?.figures.rounds_short ?? 0;
  const window = Number(book.numbers[`${kind}_seconds`]);
  const met = shortAfter(window) === 0;
  const until = met ? lastSecondThat((seconds) => shortAfter(seconds) === 0, window) : window;
  const elapsed = Math.max(1, Math.ceil(((stopped_at ?? now) - (started_at ?? now)) / SECOND));
  // The verdict is on the fire while it counted, so those whom it killed stay dead when the rate drops.
  const answers = { ...shoot.area, kind, ...fired, seconds: Math.min(elapsed, until) };
  const phase = phaseOf(shoot, met, elapsed > until);
  const lastWindow = roundsIn(shoot.taps.filter(([, , at]) => at >= now - window * SECOND));
  const slack = phase === "holding" && elapsed > window ? shortAfter(window, lastWindow) : 0;
  const succeededAndOver = met && phase === "stopped";
  return {
    ...fired,
    phase: slack ? "slack" : phase,
    window,
    until,
    short: succeededAndOver ? 0 : slack || shortAfter(met ? Math.min(elapsed, LONGEST_SECONDS) : window),
    evaluation: evaluate(book, RULING, situationOf(fieldsOf(book, RULING), answers)),
  };
}

function roundsIn(taps: Tap[]): Record<Calibre, number> {
  const fired = { rounds: 0, cannon_rounds: 0 };
  for (const [calibre, rounds] of taps) fired[calibre] += rounds;
  return fired;
}

function phaseOf({ started_at, stopped_at }: Shoot, met: boolean, overdue: boolean): Phase {
  if (started_at === null) return "waiting";
  if (overdue && !met) return "missed";
  if (stopped_at !== null) return "stopped";
  if (!met) return "counting";
  return overdue ? "lapsed" : "holding";
}

/** Asks the ruling itself, by halving, so that the rate is worked out in one place only. */
function lastSecondThat(holds: (seconds: number) => boolean, from: number): number {
  let [good, bad] = [from, LONGEST_SECONDS + 1];
  while (bad - good > 1) {
    const middle = Math.floor((good + bad) / 2);
    if (holds(middle)) good = middle;
    else bad = middle;
  }
  return good;
}
