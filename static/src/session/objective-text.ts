import type { Objective, Setup, State } from "../battle";
import { timeOfMinute } from "../battle/plan-schedule";
import { counted } from "../lib/counted";
import { clockTime } from "../lib/time";
import { describePoints } from "./action-text";
import { sideName } from "./names";

const MOST_TIMES_LISTED = 4;

/** Such as "+2 points for each 10 min held, until 14:00. Allied only." */
export function describeRule(setup: Setup, battle: State, objective: Objective): string {
  const { kind, points, sides, from_minute, until_minute, every_minutes, at_minutes = [], of } = objective;
  const time = (minute: number) => clockTime(timeOfMinute(battle, minute), setup.event.timezone);
  const checks = [...at_minutes].sort((one, other) => one - other).map(time);
  const listed =
    checks.length > MOST_TIMES_LISTED
      ? `${counted(checks.length, "check")} from ${checks[0]} to ${checks.at(-1)}`
      : new Intl.ListFormat("en-GB").format(checks);
  const rule = {
    hold: ` for each ${every_minutes} min held`,
    check: ` to the holder at ${listed || "the end"}`,
    deed: "",
    loss: ` for each ${of === "men" ? "man" : "vehicle"} lost`,
  }[kind];
  const window = [
    from_minute && `from ${time(from_minute)}`,
    until_minute !== undefined && `until ${time(until_minute)}`,
  ];
  const when = window.filter(Boolean).join(" ");
  const only = sides ? ` ${sides.map((side) => sideName(setup, side)).join(" and ")} only.` : "";
  return `${describePoints(points)}${rule}${when && `, ${when}`}.${only}`;
}
