// From what the camera saw, or the digits typed, to the subject that an action should name.
import { find, nameOf, subjectForNumber } from "../battle/directory";
import type { Setup } from "../battle/setup";
import type { State, Subject } from "../battle/state";
import { readTag, untaggedSubject } from "../battle/tags";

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

export const picked = (subject: Subject): Picked => ({ subject: subject.tag, name: nameOf(subject) });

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
  return { subject, name: subject.startsWith("#") ? `${subject.slice(1)} (not on the roster)` : "Unknown tag" };
}

/** Someone with no tag, under a nickname or as "Prisoner 3". */
export function withoutTag(battle: State, noun: string, nickname = ""): Picked {
  const taken = new Set([...battle.subjects.values()].map(({ name }) => name));
  let place = 1;
  while (taken.has(`${noun} ${place}`)) place += 1;
  const label = nickname.trim() || `${noun} ${place}`;
  return { subject: untaggedSubject(crypto.getRandomValues(new Uint8Array(6))), label, name: label };
}

const folded = (text: string) => text.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase();

/** Whether every word typed is in the text, whatever its case and accents. */
export function mentions(text: string, query: string): boolean {
  const within = folded(text);
  return folded(query)
    .split(/\s+/)
    .every((word) => within.includes(word));
}

export function search(battle: State, query: string): Subject[] {
  return [...battle.subjects.values()].filter((man) => man.listed && mentions(`${nameOf(man)} ${man.unit}`, query));
}
