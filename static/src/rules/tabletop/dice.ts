/** Dice for the two tabletop procedures that a live battle borrows. */

import { InputError } from "../../fields/inputs";

export interface Throw {
  purpose: string;
  faces: number[];
}

/** Gives the face of the next die. */
export type Source = (sides: number, purpose: string, place: number) => number;

/** Throws dice from a source, and remembers each throw. */
export class Dice {
  readonly throws: Throw[] = [];

  constructor(private readonly source: Source) {}

  get faces(): number[] {
    return this.throws.flatMap(({ faces }) => faces);
  }

  several(count: number, sides: number, purpose: string): number[] {
    const before = this.faces.length;
    const faces = Array.from({ length: count }, (_, place) => this.source(sides, purpose, before + place));
    if (count) this.throws.push({ purpose, faces });
    return faces;
  }

  one(sides: number, purpose: string): number {
    return this.several(1, sides, purpose)[0] as number;
  }
}

/** Runs a procedure on faces that were really thrown, which must be exactly the ones that it asks for. */
export function withFaces<T>(faces: readonly number[], procedure: (dice: Dice) => T): T {
  const dice = new Dice((sides, purpose, place) => {
    const face = faces[place];
    const wanted = `die ${place + 1}, from 1 to ${sides}, for ${purpose}`;
    if (face === undefined) throw new InputError("dice", `Throw ${wanted}.`);
    if (!Number.isInteger(face) || face < 1 || face > sides) throw new InputError("dice", `Check ${wanted}.`);
    return face;
  });
  const result = procedure(dice);
  if (dice.faces.length < faces.length) throw new InputError("dice", `Too many dice: it takes ${dice.faces.length}.`);
  return result;
}
