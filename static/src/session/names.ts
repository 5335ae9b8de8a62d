import type { Setup, Subject } from "../battle";

export function sideName({ sides }: Setup, side: unknown): string {
  return sides.find(({ id }) => id === side)?.name ?? String(side ?? "No side");
}

export function ccpName({ ccps }: Setup, ccp: unknown): string {
  return ccps.find(({ id }) => id === ccp)?.name ?? "a CCP";
}

/** "Allied · 2/506 · medic". It never says who is a civilian or a partisan, since others can see the screen. */
export function describeSubject(setup: Setup, { side, unit, role }: Subject): string {
  return [side && sideName(setup, side), unit, role === "medic" && "medic"].filter(Boolean).join(" · ");
}
