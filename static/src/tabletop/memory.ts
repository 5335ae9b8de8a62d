/** What this device remembers of a game. The server keeps nothing. */

import { useRemembered } from "../app/remembered";
import type { Json } from "../rules/inputs";
import type { DiceVerdict, Game, NextStep, Procedure } from "./server";

export const MOST_ROLLS = 200;

export interface Roll {
  number: number;
  at: number;
  ruling: string;
  situation: Json;
  /** Thrown at the table, rather than by the server. */
  entered: boolean;
  /** The chance that its outcome had. The other odds can be too long to keep. */
  chance: string;
  verdict: Omit<DiceVerdict, "odds">;
}

/** Newest first. */
export const useRolls = (game: Game) => useRemembered<Roll[]>(`tabletop:${game.id}:rolls`, []);

/** Each procedure's form, as it was left. */
export const useForms = (game: Game) => useRemembered<Record<string, Json>>(`tabletop:${game.id}:forms`, {});

/** The umpire's own readings of the text. */
export const useReadings = (game: Game) => useRemembered<Json>(`tabletop:${game.id}:readings`, {});

/**
 * The form for a chain's next step. Of what was last entered there it keeps only the required answers, such as the gun,
 * since a leftover modifier would spoil the throw unnoticed.
 */
export function carriedOver(roll: Roll, step: NextStep, following: Procedure, last: Json | undefined): Json {
  if (step.ruling === roll.ruling) return { ...roll.situation, bearing_deg: undefined, ...step.situation };
  const required = following.fields.filter((field) => field.required && last?.[field.name] !== undefined);
  const kept = Object.fromEntries(required.map(({ name }) => [name, last?.[name]]));
  return { ...following.example, ...kept, ...step.situation };
}
