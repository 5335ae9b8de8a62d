/** A referee with no event. His rulings and his CCP are kept in an event of their own, which he is never asked about. */

import type { Scenario, Setup } from "../../battle";
import { parseTime } from "../../fields/times";
import { calendarDate, dayInWords } from "../../lib/dates";
import { clockTime, HOUR } from "../../lib/time";
import { rulebookFor } from "../../rules/book";
import { browser } from "../browser";
import { switchEvent } from "../joining";
import type { Phone } from "../phone";
import type { Platform } from "../platform";
import { openDatabase } from "../storage/database";
import { editSetup, startEvent } from "./editing";
import { addScenario, type NewScenario, newSetup, ownTimeZone, startsOnSunday } from "./setup-parts";

/** Play that goes on past midnight stays on one board. */
const NIGHT = 6 * HOUR;

/** Each board is a scenario, named after its day. */
function boardName({ scenarios, event: { timezone } }: Setup, now: number): string {
  const day = dayInWords(now, timezone);
  return scenarios.some(({ name }) => name === day) ? `${day}, ${clockTime(now, timezone)}` : day;
}

/** Opens the one that this phone has, or makes it. */
export async function openSolo(platform: Platform = browser()): Promise<Phone> {
  const setups = await (await openDatabase(platform)).getAll("setups");
  const [own] = setups.filter(({ event }) => event.solo).sort((one, other) => lastStart(other) - lastStart(one));
  if (own) return switchEvent(own.event.id, platform);
  const setup = newSetup({ name: "My own CCP and rulings" }, platform);
  return startEvent(
    {
      ...setup,
      event: { ...setup.event, solo: true },
      // Men with no roster have no side, so one CCP takes them all.
      ccps: setup.ccps.slice(0, 1).map((ccp) => ({ ...ccp, name: "CCP" })),
      scenarios: setup.scenarios.map((board) => ({ ...board, name: boardName(setup, board.starts_at) })),
    },
    "",
    platform,
  );
}

const lastStart = ({ scenarios }: Setup) => scenarios.at(-1)?.starts_at ?? 0;

/** A scenario's changes to the book as they now stand, which the next scenario starts with. */
export function changesToBook(phone: Phone, scenario: Scenario): Scenario["settings"] {
  const { id, house_rules } = scenario;
  const { rulebook, event } = phone.setup;
  const { changed, numbers } = rulebookFor(rulebook, phone.battle(id).numbers, startsOnSunday(scenario, event));
  // A club's setting that has been put back to the book's value is a change too.
  return Object.fromEntries(
    [...changed, ...Object.keys(house_rules?.settings ?? {})].map((name) => [name, numbers[name]]),
  );
}

/** Adds a board with the rules of `last` unless given others. A second call for the same board adds no other. */
export async function addBoard(
  phone: Phone,
  last: Scenario,
  rules: Pick<NewScenario, "settings" | "house_rules"> = {
    settings: changesToBook(phone, last),
    house_rules: last.house_rules,
  },
): Promise<Scenario> {
  const newest = phone.setup.scenarios.at(-1)?.id;
  await editSetup(phone, (setup) => {
    if (setup.scenarios.at(-1)?.id !== newest) return;
    const starts_at = Math.max(phone.now(), lastStart(setup) + 1);
    addScenario(setup, { name: boardName(setup, starts_at), starts_at, ...rules }, phone.store.platform);
  });
  return phone.setup.scenarios.at(-1) as Scenario;
}

/** Takes back `addBoard`. It fails if the board has records. */
export const removeBoard = (phone: Phone, board: Scenario) =>
  editSetup(phone, (setup) => {
    setup.scenarios = setup.scenarios.filter(({ id }) => id !== board.id);
  });

/** He takes this one event to every battle, and must read out the time of the place where he is. */
async function followTimeZone(phone: Phone): Promise<void> {
  const timezone = ownTimeZone();
  if (timezone !== phone.setup.event.timezone)
    await editSetup(phone, ({ event }) => Object.assign(event, { timezone }));
}

export function isFromAnEarlierDay(phone: Phone, { id, starts_at }: Scenario): boolean {
  const last = phone.store.log.outline.findLast(({ scenario }) => scenario === id);
  const usedAt = Math.max(starts_at, last ? parseTime(last.at) : 0);
  const day = (at: number) => calendarDate(at, phone.setup.event.timezone);
  return phone.now() - usedAt > NIGHT && day(usedAt) < day(phone.now());
}

/**
 * Moves to a board for today, with today's dead time, unless men are on the last one and he has not closed it.
 * `toRun` does so for a board that he closed today, too.
 */
export async function renewBoard(phone: Phone, toRun = false): Promise<void> {
  await followTimeZone(phone);
  const last = phone.setup.scenarios.at(-1);
  if (!last) return;
  const { ended_at, subjects } = phone.battle(last.id);
  const closed = ended_at !== null;
  const empty = [...subjects.values()].every(({ stay, clock }) => !stay && !clock);
  if (isFromAnEarlierDay(phone, last) ? closed || empty : closed && toRun) await addBoard(phone, last);
}
