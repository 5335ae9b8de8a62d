// Finds the subject for a scanned tag, a typed number or a name.

import {
  find,
  nameOf,
  readTag,
  type Setup,
  type State,
  type Subject,
  subjectForNumber,
  untaggedSubject,
} from "../../battle";
import { matchesQuery, sameWords, wordsOf } from "../text-search";

export interface Picked {
  subject: string;
  /** Only for someone with no tag. Record it with the action. */
  label?: string;
  /** What to call him on screen. */
  name: string;
}

export interface Unreadable {
  fault: string;
}

export function picked(man: Subject): Picked {
  const nickname = man.tag.startsWith("~") && man.name ? { label: man.name } : {};
  return { subject: man.tag, ...nickname, name: nameOf(man) };
}

export function fromScan(setup: Setup, battle: State, text: string): Picked | Unreadable {
  const known = find(battle, text);
  if (known) return { subject: text, name: nameOf(known) };
  const reading = readTag(text, setup.event.tag_prefix);
  if (reading === "foreign") return { fault: "That is not a tag for this event." };
  if (reading === "misread") return { fault: "That tag did not read cleanly. Type its number." };
  return unregistered(setup, text);
}

export function fromNumber(setup: Setup, battle: State, number: string): Picked {
  const subject = subjectForNumber(battle, number);
  const known = find(battle, subject);
  return known ? { subject, name: nameOf(known) } : unregistered(setup, subject);
}

export function unregistered(setup: Setup, subject: string): Picked {
  const spare = setup.spares.find(({ tag }) => tag === subject);
  if (spare) return { subject, name: `Spare ${spare.number}` };
  const stranger = setup.people.length ? " (not on the roster)" : "";
  return { subject, name: subject.startsWith("#") ? subject.slice(1) + stranger : "Unknown tag" };
}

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

/** The one man who has just this name, or else the one whose name has each of these words whole. */
export function namedBy(men: readonly Subject[], query: string): Subject | null {
  const typed = wordsOf(query);
  const whole = men.filter((man) => typed.every((word) => wordsOf(nameOf(man)).includes(word)));
  const exactly = whole.filter(({ name }) => sameWords(name ?? "", query));
  const [man = null, another] = exactly.length ? exactly : whole;
  return another ? null : man;
}
