const RANGE = 2 ** 32;

/** A face from 1 to `sides`. A draw from the uneven top of the range is thrown away, so no face is favoured. */
export function randomRoll(sides: number): number {
  const [draw = 0] = crypto.getRandomValues(new Uint32Array(1));
  return draw < RANGE - (RANGE % sides) ? 1 + (draw % sides) : randomRoll(sides);
}
