/** What is typed in the form for a phase, an objective or an order. */

import type { Objective, Order, Plan } from "../../../battle";
import { InputError } from "../../../fields/inputs";
import { clockTime, dayAndTime, MINUTE } from "../../../lib/time";
import type { Part } from "../../../phone/local/plan-editing";

export const KINDS = {
  phase: { title: "A phase", hint: "Names a part of the battle, and changes no clock" },
  hold: { title: "A place to hold", hint: "Points for time in possession" },
  check: { title: "A place checked at set times", hint: "Points to whoever has it then, or at the end" },
  deed: { title: "A deed", hint: "Points for doing something, such as a raid" },
  loss: { title: "Losses", hint: "Points for each man or vehicle lost" },
  order: { title: "An order", hint: "A referee's phone says when it is due" },
};
export type Kind = keyof typeof KINDS;

export const LABELS = {
  name: "Name",
  title: "Title",
  text: "Text",
  minute: "When",
  points: "Points",
  every_minutes: "For each (minutes held)",
  at_minutes: "Checked at",
  times: "Times for each side",
  of: "Losses of",
  from_minute: "Scores from",
  until_minute: "Scores until",
  sides: "Who can score",
};
export type Answers = Record<Exclude<keyof typeof LABELS, "sides">, string> & { sides: string[] };

export interface PlanClock {
  startsAt: number;
  timezone: string;
}

const DAY = 24 * 60;

export const listOf = (kind: Kind): keyof Plan => (kind === "phase" || kind === "order" ? `${kind}s` : "objectives");

export function describeMinute({ startsAt, timezone }: PlanClock, minute: number): string {
  const at = startsAt + minute * MINUTE;
  const sameDay = dayAndTime(at, timezone).slice(0, 3) === dayAndTime(startsAt, timezone).slice(0, 3);
  return `${(sameDay ? clockTime : dayAndTime)(at, timezone)} (minute ${minute})`;
}

/** Minutes from the start, or the next time after the start that a clock shows, such as 14:30 or Sun 09:00. */
export function readMinute({ startsAt, timezone }: PlanClock, typed: string, field: string): number {
  if (/^([1-9]\d{0,5}|0\d?)$/.test(typed.trim())) return Number(typed);
  const [, day = "", hour, minute] =
    /^(?:([a-z]{3})[a-z]* ?)?(\d\d?)[:.]?(\d\d)$/.exec(typed.trim().toLowerCase()) ?? [];
  const wanted = `${day} ${hour?.padStart(2, "0")}:${minute}`;
  // Trying each quarter of an hour is right across midnight and a change of daylight saving.
  const first = (Number(minute) - Number(clockTime(startsAt, timezone).slice(3)) + 60) % 15;
  for (let each = first; each < 7 * DAY; each += 15) {
    if (
      dayAndTime(startsAt + each * MINUTE, timezone)
        .toLowerCase()
        .endsWith(wanted)
    )
      return each;
  }
  throw new InputError(field, "must be minutes from the start, such as 90, or a clock time, such as 14:30");
}

export const readMinutes = (clock: PlanClock, typed: string, field: string) =>
  typed.split(/[,;]/).flatMap((each) => (each.trim() ? readMinute(clock, each, field) : []));

export function answersOf(kind: Kind, part: Partial<Objective & Order> = {}, everySide: string[]): Answers {
  const usual = { points: kind === "loss" ? -1 : 5, every_minutes: 10, times: 1, of: "men" };
  const values: Record<string, unknown> = { ...usual, ...part, at_minutes: part.at_minutes?.join(", ") };
  const typed = Object.fromEntries(Object.keys(LABELS).map((name) => [name, String(values[name] ?? "")]));
  return { ...typed, sides: kind === "order" ? (part.to ?? []) : (part.sides ?? everySide) } as Answers;
}

/** `checkPlan` does the rest of the checking. */
export function readAnswers(kind: Kind, id: string, answers: Answers, clock: PlanClock, sideCount: number): Part {
  const { sides, text, of } = answers;
  const [name, title] = [answers.name.trim(), answers.title.trim()];
  if (kind === "phase" || kind === "order") {
    const minute = readMinute(clock, answers.minute, "minute");
    return kind === "phase" ? { id, name, minute } : { id, minute, to: sides, title, text: text.trim() };
  }
  const number = (field: "points" | "every_minutes" | "times") => {
    const typed = answers[field].trim().replace("−", "-");
    if (!/^[-+]?\d+$/.test(typed)) throw new InputError(field, "must be a whole number");
    return Number(typed);
  };
  const time = (field: "from_minute" | "until_minute") =>
    answers[field].trim() ? readMinute(clock, answers[field], field) : undefined;
  const [from_minute, until_minute] = [time("from_minute"), time("until_minute")];
  if (!sides.length) throw new InputError("sides", "choose at least one side");
  if ((until_minute ?? Infinity) < (from_minute ?? 0))
    throw new InputError("until_minute", "must not be before it starts to score");
  const ofItsKind = {
    hold: () => ({ every_minutes: number("every_minutes") }),
    check: () => ({ at_minutes: [...new Set(readMinutes(clock, answers.at_minutes, "at_minutes"))] }),
    deed: () => ({ times: number("times") }),
    loss: () => ({ of: of as Objective["of"] }),
  }[kind]();
  const only = sides.length < sideCount ? sides : undefined;
  return { id, name, kind, points: number("points"), ...ofItsKind, sides: only, from_minute, until_minute };
}

/** Names the form's field in place of a path such as objectives.3.at_minutes.0. */
export function inFormWords(error: unknown): unknown {
  if (!(error instanceof InputError)) return error;
  const field = error.field.split(".").find((name) => name in LABELS) as keyof typeof LABELS | undefined;
  return field ? new Error(`${LABELS[field]}: ${error.problem}.`) : error;
}
