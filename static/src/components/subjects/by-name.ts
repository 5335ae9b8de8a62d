// Finds a subject by name, or makes one under a nickname.

import { find, nameOf, type Setup, type State, type Subject, subjectForNumber, untaggedSubject } from "../../battle";
import { matchesQuery, sameWords, wordsOf } from "../text-search";
import { fromNumber, type Picked } from "./identify";

/** Someone new with no tag, under a nickname or as "Prisoner 3". A nickname that is in use gets a number too. */
export function withoutTag(battle: State, noun: string, nickname = ""): Picked {
  const taken = new Set([...battle.subjects.values()].map(({ name }) => wordsOf(name ?? "").join(" ")));
  const stem = nickname.trim();
  let label = stem || `${noun} 1`;
  for (let place = 2; taken.has(wordsOf(label).join(" ")); place += 1) label = `${stem || noun} ${place}`;
  return { subject: untaggedSubject(crypto.getRandomValues(new Uint8Array(6))), label, name: label };
}

export function search(battle: State, query: string): Subject[] {
  return [...battle.subjects.values()].filter((man) => man.listed && matchesQuery(`${nameOf(man)} ${man.unit}`, query));
}

/** Digits are a number wherever they are typed, or the board would show two men as 12. */
export function numberedBy(setup: Setup, battle: State, typed: string): Picked | null {
  const number = typed.replace(/^# ?/, "");
  const subject = subjectForNumber(battle, number);
  const isNumber = /^\d{1,6}$/.test(number) || subject[0] !== "#" || find(battle, subject);
  return number && isNumber ? fromNumber(setup, battle, number) : null;
}

/**
 * The one man who has just this name, or else the one whose name has each of these words whole.
 * Part of a nickname is not enough: Dave may not be Big Dave.
 */
export function namedBy(men: readonly Subject[], query: string): Subject | null {
  const typed = wordsOf(query);
  const whole = men.filter((man) => typed.every((word) => wordsOf(nameOf(man)).includes(word)));
  const exactly = whole.filter(({ name }) => sameWords(name ?? "", query));
  const [man = null, another] = exactly.length ? exactly : whole;
  return another || (!exactly.length && man?.tag.startsWith("~")) ? null : man;
}
