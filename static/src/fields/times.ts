/** Times travel as RFC 3339 text. Inside the replay they are milliseconds since 1970. */

import { MINUTE, SECOND } from "../lib/time";

const LONGEST_DAY_MINUTES = 26 * 60;

const RFC_3339 = /^\d{4}-\d\d-\d\d[Tt ]([01]\d|2[0-3]):[0-5]\d:([0-5]\d|60)(\.\d+)?([Zz]|[+-]([01]\d|2[0-3]):[0-5]\d)$/;

/** `Date.parse` alone would read 30 February as a day in March. */
export function isTime(value: unknown): value is string {
  if (typeof value !== "string" || !RFC_3339.test(value) || value.startsWith("0000")) return false;
  const [day, year] = [value.slice(0, 10), new Date(parseTime(value)).getUTCFullYear()];
  return year >= 1 && year <= 9999 && new Date(day).toISOString().startsWith(day);
}

/** For a time that `isTime` has passed. */
export function parseTime(text: string): number {
  if (text[10] === "T" && text[17] !== "6" && text.endsWith("Z")) return Date.parse(text);
  const leapSecond = text.slice(17, 19) === "60";
  const rest = text.slice(19).toUpperCase();
  const time = leapSecond ? `${text.slice(11, 17)}59` : text.slice(11, 19);
  return Date.parse(`${text.slice(0, 10)}T${time}${rest}`) + (leapSecond ? SECOND : 0);
}

/** The digits after the milliseconds. They are used only to order actions. */
export function finerDigits(text: string): string {
  return /\.\d{3}(\d{1,6})/.exec(text)?.[1]?.replace(/0+$/, "") ?? "";
}

export function formatTime(at: number): string {
  return new Date(at).toISOString().replace(".000Z", "Z");
}

/** The next midnight in a time zone. It uses binary search, because `Intl` only converts from UTC to local time. */
export function endOfDay(at: number, timeZone: string): number {
  const day = new Intl.DateTimeFormat("en", { timeZone, day: "numeric" });
  const today = day.format(at);
  let before = Math.floor(at / MINUTE);
  let after = before + LONGEST_DAY_MINUTES;
  while (after - before > 1) {
    const middle = Math.floor((before + after) / 2);
    if (day.format(middle * MINUTE) === today) before = middle;
    else after = middle;
  }
  return after * MINUTE;
}
