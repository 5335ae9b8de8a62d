/** The penetration chart (II.1.2.0): the club's own entries laid over the starter chart. */

import type { Engagement } from "../../generated/rules";
import type { Numbers } from "../book";

export const FACINGS = ["front", "side", "rear"] as const;
export type Facing = (typeof FACINGS)[number];
export type Answer = "yes" | "no" | "marginal";

interface ChartRow {
  id: string;
  name: string;
  /** Where the figures come from. A club's own entry has no figures and no source. */
  source?: string;
  confidence?: string;
}

export interface Gun extends ChartRow {
  weapon: NonNullable<Engagement["weapon"]>;
  bore_mm: number | null;
  /** Along the line of sight, as is `armour_mm`. */
  penetration_mm?: number;
}

export interface Vehicle extends ChartRow {
  category: NonNullable<Engagement["target"]>;
  armour_mm?: Record<Facing, number>;
}

export interface Cell {
  penetrates: Answer;
  source: "club" | "starter";
}

export interface Chart {
  credit: string;
  guns: Map<string, Gun>;
  vehicles: Map<string, Vehicle>;
  cell(gun: string, vehicle: string, facing: Facing): Cell | null;
}

interface StarterChart {
  credit: string;
  guns: Gun[];
  vehicles: Vehicle[];
  cells: Record<string, Record<string, string>>;
}

interface ClubChart {
  guns?: Gun[];
  vehicles?: Vehicle[];
  cells?: { gun: string; vehicle: string; facing: Facing; penetrates: Answer }[];
}

const ANSWER_OF_LETTER: Record<string, Answer> = { y: "yes", n: "no", m: "marginal" };

export function chartOf(numbers: Numbers): Chart {
  const starter = numbers.starter_chart as StarterChart;
  const club = (numbers.chart ?? {}) as ClubChart;
  return {
    credit: starter.credit,
    guns: byId(starter.guns, club.guns),
    vehicles: byId(starter.vehicles, club.vehicles),
    cell(gun, vehicle, facing) {
      const own = club.cells?.findLast((c) => c.gun === gun && c.vehicle === vehicle && c.facing === facing);
      if (own) return { penetrates: own.penetrates, source: "club" };
      const letters = Object.hasOwn(starter.cells, gun) ? starter.cells[gun]?.[vehicle] : undefined;
      const penetrates = ANSWER_OF_LETTER[letters?.[FACINGS.indexOf(facing)] ?? ""];
      return penetrates ? { penetrates, source: "starter" } : null;
    },
  };
}

function byId<T extends ChartRow>(starter: T[], club: T[] = []): Map<string, T> {
  const entries = new Map<string, T>();
  for (const entry of [...starter, ...club]) entries.set(entry.id, { ...entries.get(entry.id), ...entry });
  return entries;
}
