import type { Played } from "../../session";

export const GUN_CHAPTERS = ["propane_guns", "artillery"];

/** Such as "Ammunition, bridges", from the parts whose chapters are played. */
export function listPlayed(played: Played, parts: Record<string, string[]>): string {
  const list = Object.entries(parts)
    .flatMap(([words, chapters]) => (played(...chapters) ? words : []))
    .join(", ");
  return list.charAt(0).toUpperCase() + list.slice(1);
}

export function unitsTitle(played: Played): string {
  if (played(...GUN_CHAPTERS)) return "Guns and special units";
  return played("airborne", "demolitions") ? "Special units" : "Penalties";
}
