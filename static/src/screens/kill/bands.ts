/** Range bands. Every range within a band gets the same verdict, so the referee need not measure. */

import { evaluate } from "../../components/rulings/evaluation";
import type { Rulebook } from "../../rules/book";
import { type AimedEngagement, familyOf, killSituation, RULING } from "./engagement";

export interface Band {
  label: string;
  /** The range that stands for the band: its far edge, or just past the last edge. */
  range: number;
}

/** The bands are the same whoever is moving, so a band once picked stays true when that changes. */
export function bandsFor(book: Rulebook, aimed: AimedEngagement): Band[] {
  const reaches = [true, false].flatMap((firer_moving) => reachOf(book, { ...aimed, firer_moving }) ?? []);
  if (reaches.length === 0) return [];
  const countsRounds = ["portable", "gun"].includes(familyOf(aimed.means.weapon));
  const steps = countsRounds ? [Number(book.numbers.kill_point_blank_yd) - 1, Number(book.numbers.kill_near_yd)] : [];
  const furthest = Math.max(...reaches);
  const edges = [...new Set([...reaches, ...steps])].filter((edge) => edge >= 0 && edge <= furthest);
  const bands = edges
    .sort((a, b) => a - b)
    .map((range, place) => ({ label: spanning(edges[place - 1], range), range }));
  return [...bands, { label: `Over ${furthest}`, range: furthest + 1 }];
}

function spanning(after: number | undefined, to: number): string {
  if (after === undefined) return `0–${to}`;
  return after + 1 === to ? String(to) : `${after + 1}–${to}`;
}

/** The weapon's longest range in whole yards, as the ruling itself gives it. */
function reachOf(book: Rulebook, aimed: AimedEngagement): number | undefined {
  const anyShot = {
    ...aimed,
    range_yd: 0,
    declared_anti_tank: true,
    facing: "front",
    bore_mm: Number(book.numbers.cannon_from_mm),
  } as const;
  const reach = evaluate(book, RULING, killSituation(book, anyShot)).verdict?.figures.max_range_yd;
  return reach === undefined ? undefined : Math.floor(reach);
}
