/** How far a lane is cleared, yard by yard. Every method works on the nearest yard that is still mined. */

import { type Clearer, type Lane, type Pause, workEnds } from "../core";

/** Clears every square that is finished by `until`. A clearer loses a part-square if he stops. */
export function workLane(pauses: Pause[], lane: Lane, until: number): void {
  // Among real mines there is no set time (V.2.1).
  if (!lane.taped) return;
  while (lane.clearers.length) {
    let first: Clearer | undefined;
    for (const clearer of lane.clearers) {
      clearer.due_at = workEnds(pauses, clearer.clock, clearer.squares + 1);
      if (clearer.due_at !== null && clearer.due_at < (first?.due_at ?? Infinity)) first = clearer;
    }
    if (first?.due_at == null || first.due_at > until) return;
    first.squares += 1;
    clearSquare(lane);
    openIfClear(lane, first.due_at);
  }
}

export function openIfClear(lane: Lane, at: number): void {
  if (!lane.open && !nearestMined(lane)) Object.assign(lane, { open: true, opens_at: at, clearers: [] });
}

export function forecast(pauses: Pause[], lane: Lane): number | null {
  if (lane.open) return lane.opens_at;
  const clearers = lane.clearers.map((clearer) => ({ ...clearer }));
  const trial: Lane = { ...lane, cleared: [...lane.cleared], clearers, opens_at: null };
  workLane(pauses, trial, Infinity);
  return trial.opens_at;
}

export function wholeRow(width: number): number {
  return 2 ** width - 1;
}

export function isCleared(lane: Lane, x: number, y: number): boolean {
  return (((lane.cleared[y] ?? 0) >> x) & 1) === 1;
}

/** Yards from the left and from the near edge, or null if the lane is clear. */
export function nearestMined(lane: Lane): [x: number, y: number] | null {
  const y = lane.cleared.findIndex((row) => row !== wholeRow(lane.width_yd));
  if (y < 0) return null;
  let x = 0;
  while (isCleared(lane, x, y)) x++;
  return [x, y];
}

export function clearSquare(lane: Lane): void {
  const spot = nearestMined(lane);
  const side = lane.square_yd;
  if (spot) clear(lane, spot[0] - (spot[0] % side), spot[1] - (spot[1] % side), side, side);
}

export function clearPatch(lane: Lane, width: number, depth: number): void {
  const spot = nearestMined(lane);
  if (spot) clear(lane, ...spot, width, depth);
}

/** Clears each yard whose middle is in the circle, placed as deep as it can be. The sums are in half-yards. */
export function clearCrater(lane: Lane, radius: number): void {
  const spot = nearestMined(lane);
  if (!spot) return;
  const [x, y] = spot;
  const reach = (2 * radius) ** 2;
  const centreX = 2 * x + Math.min(2 * radius, lane.width_yd - x);
  let centreY = 2 * y + 2;
  while ((centreX - 2 * x - 1) ** 2 + (centreY - 2 * y + 1) ** 2 <= reach) centreY += 2;
  clear(lane, x, y, 1, 1);
  for (let row = y; row < Math.min(lane.cleared.length, y + 2 * radius); row++) {
    for (let column = 0; column < lane.width_yd; column++) {
      if ((2 * column + 1 - centreX) ** 2 + (2 * row + 1 - centreY) ** 2 <= reach) clear(lane, column, row, 1, 1);
    }
  }
}

function clear(lane: Lane, x: number, y: number, width: number, depth: number): void {
  const yards = wholeRow(Math.min(width, lane.width_yd - x)) << x;
  for (let row = y; row < Math.min(lane.cleared.length, y + depth); row++) {
    lane.cleared[row] = (lane.cleared[row] ?? 0) | yards;
  }
}
