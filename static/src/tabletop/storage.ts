/** What this device stores for a game. The server keeps nothing. */

import type { DiceVerdict } from "../generated/rules";
import type { Json } from "../lib/json";
import { useStored } from "../session/use-stored";
import type { Game } from "./api";

export const MOST_ROLLS = 200;

export interface Roll {
  number: number;
  at: number;
  ruling: string;
  situation: Json;
  /** Thrown at the table, rather than by the app. */
  entered: boolean;
  /** The chance that its outcome had. The other odds can be too long to keep. */
  chance: string;
  verdict: Omit<DiceVerdict, "odds">;
}

/** Newest first. */
export const useRolls = (game: Game) => useStored<Roll[]>(`tabletop:${game.id}:rolls`, []);

/** What was last entered by hand in each procedure's form. What a chain carries into a form is never kept here. */
export const useForms = (game: Game) => useStored<Record<string, Json>>(`tabletop:${game.id}:forms`, {});

/** The form of each procedure that keeps count, as it stands: a deck outlasts the rolls that are kept. */
export const useCounts = (game: Game) => useStored<Record<string, Json>>(`tabletop:${game.id}:counts`, {});

/** The form in use. It lasts through a reload, and ends at the list of procedures. */
export const useOpenForm = (game: Game) =>
  useStored<{ ruling: string; answers: Json } | null>(`tabletop:${game.id}:open-form`, null);

/** The umpire's own readings of the text. */
export const useReadings = (game: Game) => useStored<Json>(`tabletop:${game.id}:readings`, {});
