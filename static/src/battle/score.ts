/** The score, worked out from the plan and the short history in a state. Only referees' screens load this. */

import { MINUTE } from "../lib/time";
import { type Holding, isOpenTo, type Objective, planOf, type Setup, type State } from "./core";

type Span = [since: number, until: number];

/** Points and their cause. `ScoreEntry` in `battle/score.py` explains the fields. */
export interface ScoreEntry {
  side: string;
  points: number;
  times: number;
  first_at: number;
  at: number;
  objective: string | null;
  action: string;
}

export interface Score {
  sides: Record<string, number>;
  objectives: { id: string; holder: string | null; points: Record<string, number> }[];
}

export function scoreOf(setup: Setup, state: State): Score {
  const totals = (entries: ScoreEntry[]) => {
    const points = new Map(setup.sides.map(({ id }) => [id, 0]));
    for (const entry of entries) points.set(entry.side, (points.get(entry.side) ?? 0) + entry.points);
    return Object.fromEntries(points);
  };
  const scored = scoredObjectives(setup, state);
  return {
    sides: totals([...scored.flatMap(({ entries }) => entries), ...awarded(state)]),
    objectives: scored.map(({ id, holder, entries }) => ({ id, holder, points: totals(entries) })),
  };
}

/** Every point of the score, by time. */
export function scoreEntries(setup: Setup, state: State): ScoreEntry[] {
  const entries = [...scoredObjectives(setup, state).flatMap(({ entries }) => entries), ...awarded(state)];
  const compare = (a: string, b: string) => Number(a > b) - Number(a < b);
  return entries.sort((a, b) => a.at - b.at || compare(a.action, b.action) || compare(a.side, b.side));
}

/** Who held what from when. A second referee's record of the same capture is left out. */
export function changesOfHands({ holdings }: State): Holding[] {
  const holders = new Map<string, string | null>();
  return holdings.filter(({ objective, side }) => {
    const changed = (holders.get(objective) ?? null) !== side;
    holders.set(objective, side);
    return changed;
  });
}

function scoredObjectives(setup: Setup, state: State) {
  const changes = changesOfHands(state);
  return (planOf(setup, state.scenario).objectives ?? []).map((objective) => {
    const holdings = changes.filter((each) => each.objective === objective.id);
    const entries = SCORERS[objective.kind](objective, state, holdings).filter(
      ({ side }) => isOpenTo(objective, side) && setup.sides.some(({ id }) => id === side),
    );
    return { id: objective.id, holder: holdings.at(-1)?.side ?? null, entries };
  });
}

const SCORERS: Record<Objective["kind"], (objective: Objective, state: State, holdings: Holding[]) => ScoreEntry[]> = {
  hold: held,
  check: checked,
  deed: (objective, { deeds }) =>
    deeds.filter((each) => each.objective === objective.id).map((each) => once(objective, each)),
  loss: (objective, state) => {
    const [opens, closes] = windowOf(objective, state);
    const lost = state.losses.filter(({ of, at }) => of === objective.of && opens <= at && at <= closes);
    return lost.map((each) => once(objective, each));
  },
};

function once(
  { id, points }: { id: string | null; points: number },
  { side, at, action }: { side: string; at: number; action: string },
): ScoreEntry {
  return { side, points, times: 1, first_at: at, at, objective: id, action };
}

function awarded({ awards }: State): ScoreEntry[] {
  return awards.map((award) => once({ id: null, points: award.points }, award));
}

/** As far as it has run. Both ends are included. */
function windowOf({ from_minute = 0, until_minute = Infinity }: Objective, { starts_at, ended_at, at }: State): Span {
  return [starts_at + from_minute * MINUTE, Math.min(ended_at ?? at, starts_at + until_minute * MINUTE)];
}

function held(objective: Objective, state: State, holdings: Holding[]): ScoreEntry[] {
  const [opens, closes] = windowOf(objective, state);
  const step = (objective.every_minutes ?? 1) * MINUTE;
  const stoppages = [
    ...state.pauses.map(({ since, until }): Span => [since, until ?? Infinity]),
    ...state.reopenings.map(({ ended_at, at }): Span => [ended_at, at]),
  ].sort((a, b) => a[0] - b[0]);
  const unscored = new Map<string, number>();
  return holdings.flatMap(({ side, at: takenAt, action }, place) => {
    if (side === null) return [];
    const lostAt = Math.min(closes, holdings[place + 1]?.at ?? closes);
    return inPlay(stoppages, Math.max(opens, takenAt), lostAt).flatMap(([since, until]) => {
      const total = (unscored.get(side) ?? 0) + until - since;
      const [times, left] = [Math.floor(total / step), total % step];
      unscored.set(side, left);
      const at = until - left;
      const entry = once(objective, { side, at, action });
      return times ? [{ ...entry, points: times * objective.points, times, first_at: at - (times - 1) * step }] : [];
    });
  });
}

/** The parts of a span in which the scenario was neither paused nor ended. */
function inPlay(stoppages: Span[], from: number, until: number): Span[] {
  const spans: Span[] = [];
  let since = from;
  for (const [stopped, resumed] of stoppages) {
    if (stopped >= until) break;
    if (resumed <= since) continue;
    if (stopped > since) spans.push([since, stopped]);
    since = resumed;
  }
  return since < until ? [...spans, [since, until]] : spans;
}

/** A check comes before any action at its instant, whether that is a capture, an end or a reopening. */
function checked(objective: Objective, state: State, holdings: Holding[]): ScoreEntry[] {
  const [opens, closes] = windowOf(objective, state);
  const listed = (objective.at_minutes ?? []).map((minute) => state.starts_at + minute * MINUTE);
  const wasClosed = (at: number) => state.reopenings.some((each) => each.ended_at < at && at <= each.at);
  const times = listed.length ? listed.filter((at) => !wasClosed(at)) : [state.ended_at ?? Infinity];
  return times.flatMap((at) => {
    const { side = null, action = "" } = holdings.findLast((each) => each.at < at) ?? {};
    return side !== null && opens <= at && at <= closes ? [once(objective, { side, at, action })] : [];
  });
}
