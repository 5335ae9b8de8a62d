/** Reads a list of names as people paste it from a message or a spreadsheet. The desk's import reads whole files. */

import { numberKey, type Side } from "../../battle";
import { type ListedMan, plain, readLines } from "./pasted-lines";

export interface PastedNames {
  people: ListedMan[];
  /** A sentence for each line that was left out or changed. */
  remarks: string[];
}

interface Known {
  sides: readonly Side[];
  /** Those who are on the roster already. */
  people: readonly Pick<ListedMan, "name" | "number" | "unit" | "side">[];
  /** Numbers that are in use, and so are given to nobody who came without one. */
  usedNumbers?: readonly string[];
}

/** Two lists that each count from 1 would otherwise fill the screen with remarks. */
const MOST_RENUMBERED_NAMED = 3;

/** A name that comes again is the same man, unless its number, unit or side says otherwise. */
function isSameMan(man: ListedMan, other: Known["people"][number]): boolean {
  const agree = (one: string | null, another: string | null) => !one || !another || plain(one) === plain(another);
  const sameNumber = agree(numberKey(man.number), numberKey(other.number));
  return (
    plain(man.name) === plain(other.name) && sameNumber && agree(man.unit, other.unit) && agree(man.side, other.side)
  );
}

/** Everyone gets a number of his own, because a marshal types it. */
export function readPastedNames(text: string, { sides, people: known, usedNumbers = [] }: Known): PastedNames {
  const { people: listed, remarks } = readLines(text, sides);
  const people: ListedMan[] = [];
  for (const man of listed) {
    if (known.some((other) => isSameMan(man, other))) remarks.push(`${man.name} is on the roster already.`);
    else if (people.some((other) => isSameMan(man, other)))
      remarks.push(`${man.name} is listed twice, and counts once.`);
    else people.push(man);
  }
  const owners = new Map<string, { name: string }>(known.map((man) => [numberKey(man.number), man]));
  for (const man of people)
    if (man.number && !owners.has(numberKey(man.number))) owners.set(numberKey(man.number), man);
  const used = new Set(usedNumbers.map(numberKey));
  const renumbered: string[] = [];
  let next = 1;
  for (const man of people) {
    const owner = man.number ? owners.get(numberKey(man.number)) : undefined;
    if (owner === man) continue;
    while (owners.has(String(next)) || used.has(String(next))) next += 1;
    if (owner) renumbered.push(`${owner.name} has number ${man.number}, so ${man.name} gets ${next}.`);
    man.number = String(next);
    owners.set(man.number, man);
  }
  const inShort = [`${renumbered.length} men have a number that is taken, so each gets the next that is free.`];
  return { people, remarks: [...remarks, ...(renumbered.length > MOST_RENUMBERED_NAMED ? inShort : renumbered)] };
}
