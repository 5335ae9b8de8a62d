/** A lane's ground, yard by yard. Every method works on the nearest yard that is still mined. */

import type { Lane } from "../things";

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
