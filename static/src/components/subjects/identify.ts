// Finds the subject for a scanned tag or a typed number.

import { find, nameOf, readTag, type Setup, type State, type Subject, subjectForNumber } from "../../battle";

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

/** Where the phones run an event with no names, everyone is just a number. */
export const expectsRoster = ({ local, people }: Setup) => !local || people.length > 0;

export function unregistered(setup: Setup, subject: string): Picked {
  const spare = setup.spares.find(({ tag }) => tag === subject);
  if (spare) return { subject, name: `Spare ${spare.number}` };
  const stranger = expectsRoster(setup) ? " (not on the roster)" : "";
  return { subject, name: subject.startsWith("#") ? subject.slice(1) + stranger : "Unknown tag" };
}
