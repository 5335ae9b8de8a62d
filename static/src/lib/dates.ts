/** Dates in words. They are apart from `time.ts`, which every first screen loads. */

import { formatter } from "./time";

const numeric = formatter({ year: "numeric", month: "2-digit", day: "2-digit" });

/** "2027-05-15", as a calendar in the event's zone shows it. */
export const calendarDate = (at: number, timeZone: string) => numeric(at, timeZone).split("/").reverse().join("-");

/** "Saturday 15 May". */
export const dayInWords = formatter({ weekday: "long", day: "numeric", month: "short" });

/** "10:42:07". */
export const timeWithSeconds = formatter({ timeStyle: "medium", hourCycle: "h23" });
