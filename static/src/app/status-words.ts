import type { Setup } from "../battle/setup";
import type { Status, Subject } from "../battle/state";

export const STATUS_WORDS: Record<Status, string> = {
  // Most hits are never recorded, so we never claim to know that a man is alive.
  in_play: "Presumed in play",
  down: "Down",
  treating: "Being treated",
  walking: "Walking to the CCP",
  at_ccp: "Waiting at the CCP",
  ready: "Ready at the CCP",
  prisoner: "Prisoner",
  release_due: "Prisoner, due for release",
  returning: "Released, walking to the CCP",
  descending: "Descending",
  off_field: "Off the field",
  removed: "Ejected",
  retreating: "Driven off",
  knocked_out: "Knocked out",
  to_ccp: "Driving to the CCP",
  wreck: "Wreck",
  withdrawn: "Withdrawn",
};

export function sideName({ sides }: Setup, side: unknown): string {
  return sides.find(({ id }) => id === side)?.name ?? "No side";
}

export function ccpName({ ccps }: Setup, ccp: unknown): string {
  return ccps.find(({ id }) => id === ccp)?.name ?? "a CCP";
}

/** "Allied · 2/506 · medic". It never says who is a civilian or a partisan, since others can see the screen. */
export function particulars(setup: Setup, { side, unit, role }: Subject): string {
  return [side && sideName(setup, side), unit, role === "medic" && "medic"].filter(Boolean).join(" · ");
}
