/** Refuses a setup that a server would refuse, while its maker can still mend it. */

import { numberKey, type Setup, type StaffContact } from "../../battle";
import { checkPlan } from "../../battle/plan-validation";
import { quoted, readInput } from "../../fields/inputs";
import { checkSettings } from "../../rules/settings";

const MOST_SIDES = 12;
const MOST_CCPS = 60;
const MOST_STAFF = 100;
/** Few enough for one request to a server. */
const MOST_MEMBERS = 5_000;

function checkText(text: string, what: string, longest: number): void {
  if (text.length > longest) throw new Error(`${what} can have at most ${longest} characters: ${quoted(text)}.`);
  if (text.trim()) readInput({ type: "text", longest }, text, what);
}

function checkName(text: string, what: string, longest: number): void {
  if (!text.trim()) throw new Error(`${what} is missing.`);
  checkText(text, what, longest);
}

function checkSides({ sides, ccps }: Setup): void {
  if (!sides.length || sides.length > MOST_SIDES) throw new Error(`An event has 1 to ${MOST_SIDES} sides.`);
  if (ccps.length > MOST_CCPS) throw new Error(`An event has at most ${MOST_CCPS} CCPs.`);
  for (const [place, { name }] of sides.entries()) {
    checkName(name, "A side's name", 56);
    const first = sides.findIndex((side) => side.name.toLowerCase() === name.toLowerCase());
    if (first < place) throw new Error(`Two sides are called ${name}.`);
  }
  for (const { name, location } of ccps) {
    checkName(name, "A CCP's name", 60);
    checkText(location, "A CCP's place", 200);
  }
}

function checkRoster({ people, vehicles, spares }: Setup): void {
  const members = [...people, ...vehicles, ...spares];
  if (members.length > MOST_MEMBERS) throw new Error(`An event with no server holds at most ${MOST_MEMBERS} names.`);
  const numbers = new Set<string>();
  for (const { number } of members) {
    checkName(number, "A number", 12);
    if (numbers.has(numberKey(number))) throw new Error(`The number ${number} is given twice.`);
    numbers.add(numberKey(number));
  }
  for (const { name, number, unit } of [...people, ...vehicles]) {
    checkName(name, `The name of number ${number}`, 120);
    checkText(unit, "A unit's name", 120);
  }
}

function checkStaff(staff: StaffContact[]): void {
  if (staff.length > MOST_STAFF) throw new Error(`The staff list holds at most ${MOST_STAFF} names.`);
  for (const { name, post, channel, telephone } of staff) {
    checkName(name, "The name", 60);
    checkText(post, "The post", 60);
    checkText(channel, "The radio channel", 20);
    checkText(telephone, "The telephone number", 40);
  }
}

function checkPlans({ scenarios, plans, sides }: Setup): void {
  const ids = sides.map(({ id }) => id);
  for (const { id, name } of scenarios) {
    try {
      checkPlan(plans?.[id] ?? {}, ids);
    } catch (error) {
      throw new Error(`The plan of ${name}: ${(error as Error).message}.`);
    }
  }
}

export function checkSetup(setup: Setup): void {
  const { event, sides, ccps, people, vehicles, scenarios, rulebook } = setup;
  checkName(event.name, "The event's name", 200);
  checkText(event.emergency.telephone, "The telephone number", 200);
  checkText(event.emergency.first_aid, "First aid", 500);
  checkText(event.emergency.ambulance, "Ambulance", 500);
  checkStaff(event.emergency.staff ?? []);
  checkSides(setup);
  checkRoster(setup);
  for (const { name, side } of [...ccps, ...people, ...vehicles]) {
    if (side !== null && !sides.some(({ id }) => id === side))
      throw new Error(`${name} is of the side ${quoted(side)}, which this event does not have.`);
  }
  for (const { name, notes, starts_at, ends_at, settings } of scenarios) {
    checkName(name, "A scenario's name", 200);
    checkText(notes, "A scenario's notes", 10_000);
    if (!Number.isInteger(starts_at)) throw new Error(`${name} needs a time to start.`);
    if (ends_at !== null && ends_at <= starts_at) throw new Error(`${name} must end after it starts.`);
    checkSettings(
      rulebook,
      settings,
      sides.map(({ id }) => id),
    );
  }
  checkPlans(setup);
}
