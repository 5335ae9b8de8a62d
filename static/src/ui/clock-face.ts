/** Directions on a map, given as the hours of a clock. */

export interface Point {
  x: number;
  y: number;
}

export const CENTRE: Point = { x: 0, y: 0 };
export const HOURS = Array.from({ length: 12 }, (_, place) => place + 1);

/** Twelve o'clock is up, and SVG's y runs down. */
export function towards(hour: number, distance: number, { x, y } = CENTRE): Point {
  const angle = (hour * Math.PI) / 6;
  return { x: x + distance * Math.sin(angle), y: y - distance * Math.cos(angle) };
}
