/** What a scenario holds besides men and vehicles. Each has the id of the action that made it. */

import type { Clock } from "./core/clocks";

export interface Minefield {
  id: string;
  name: string;
  side: string;
  layer: string;
  taped: boolean;
  width_yd: number;
  depth_yd: number;
  tape_yd: number;
  mines: number;
  mines_recovered: number;
  tape_recovered: boolean;
  /** False if it was laid against the rules. It then stops nobody, but must still be picked up. */
  allowed: boolean;
}

export interface Clearer {
  subject: string;
  method: "detector" | "probing";
  /** From when he joined, for the length of one square. */
  clock: Clock;
  squares: number;
  /** When he finishes the next. */
  due_at: number | null;
}

export interface Lane {
  id: string;
  field: string;
  width_yd: number;
  square_yd: number;
  /** A number for each yard of depth from the near edge, with a bit for each cleared yard from the left. */
  cleared: number[];
  clearers: Clearer[];
  /** Small-arms rounds towards the next patch. */
  rounds: number;
  open: boolean;
  /** When it opened, or will at this rate. Null if nobody is on it, in a pause, and among real mines. */
  opens_at: number | null;
}

export interface Gun {
  id: string;
  name: string;
  side: string;
  supply: "propane" | "rounds" | "unlimited";
  /** Boxes or rounds, with canister counted apart. */
  stock: number;
  left: number;
  canister: number;
  canister_left: number;
  status: "ready" | "firing" | "reloading" | "dry";
  due_at: number | null;
  /** Milliseconds of fire left in this box, as of the last stop. */
  burst_left: number;
}

export interface Mission {
  id: string;
  side: string;
  support: "artillery" | "air";
  target: string | null;
  bore_mm: number | null;
  corrects: string | null;
  called_at: number;
  clock: Clock;
  due_at: number | null;
  resolved: { at: number; ruling: string; situation: unknown; verdict: unknown; dice: number[] } | null;
}

export interface Structure {
  id: string;
  name: string;
  structure: string;
  destroyed_at: number;
  repaired_at: number | null;
}
