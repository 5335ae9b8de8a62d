/** Who is on the site, from the records of every scenario. The twin is `umpire/reports/attendance.py`. */

import {
  type Action,
  declarationOf,
  idOf,
  inOrder,
  isSignOut,
  newSubject,
  numberOf,
  type Setup,
  type State,
  type Subject,
  schedule,
  shownPresent,
  standingActions,
} from "../../battle";
import { parseTime } from "../../fields/times";
import { NOT_PLAY } from "../../generated/reports";
import { calendarDate } from "../../lib/dates";
import { ABANDONED_AFTER } from "../../session/scenario-choice";

export interface Attendance {
  man: Subject;
  presence: "present" | "not_seen" | "signed_out";
  /** His last sign of presence, or a sign-out after it. */
  last?: Action;
  /** Those since his last sign of presence, on the latest day of play. */
  signOuts: Action[];
}

/** Every man who is registered, and every other whom a record shows. `battle` is the state of `NO_SCENARIO`. */
export function takeAttendance(setup: Setup, battle: State, log: readonly Action[]): Attendance[] {
  const standing = standingActions(log)
    .filter(({ at }) => at <= battle.at)
    .sort(inOrder)
    .map(({ action }) => action);
  const records = new Map<string, Action[]>();
  for (const { id, role } of battle.subjects.values()) if (role) records.set(id, []);
  for (const action of standing) {
    for (const name of isSignOut(action) ? [action.subject ?? ""] : shownPresent(action)) {
      const id = idOf(battle.aliases, name);
      records.set(id, [...(records.get(id) ?? []), action]);
    }
  }
  const lastDay = lastDayOfPlay(setup, log, standing, battle.at);
  return [...records].flatMap(([id, his]) => {
    const known = battle.subjects.get(id) ?? newSubject(id, numberOf(battle.aliases, id));
    const nickname = his.findLast(({ subject, label }) => subject === id && label)?.label ?? null;
    const man = { ...known, name: known.name ?? nickname };
    if (isVehicle(battle, man, his)) return [];
    // Saturday's sign-out says nothing of Sunday, when a man may walk on unchecked.
    const counts = (action: Action) =>
      isSignOut(action) && calendarDate(parseTime(action.at), setup.event.timezone) >= lastDay;
    const signOuts = his.slice(his.findLastIndex((action) => !counts(action)) + 1);
    const last = his.at(-1);
    const presence = signOuts.length ? "signed_out" : !last || isSignOut(last) ? "not_seen" : "present";
    return { man, presence, last, signOuts };
  });
}

/** What nobody registered is taken for a man, unless it first appears as a vehicle and never as a man. */
function isVehicle({ aliases }: State, { id, role, vehicle }: Subject, records: Action[]): boolean {
  if (role || vehicle) return vehicle !== null;
  const kinds = records.map(({ kind }) => kind).filter((kind) => kind !== "ruled");
  const targets = kinds.map((kind) => (kind === "incident" ? "man" : declarationOf(kind)?.target));
  const onlyEverTheSubject = records.every(({ subject }) => idOf(aliases, subject ?? "") === id);
  return onlyEverTheSubject && targets[0] === "vehicle" && !targets.includes("man");
}

/** A day of play begins with a scenario, or when play is taken up after a night. Play past midnight begins none. */
function lastDayOfPlay(setup: Setup, log: readonly Action[], standing: Action[], now: number): string {
  const played = standing.filter(({ scenario, kind }) => scenario && !NOT_PLAY.includes(kind));
  const times = played.map(({ at }) => parseTime(at));
  const starts = [
    ...schedule(setup, log, now).flatMap(({ starts_at }) => (starts_at <= now ? starts_at : [])),
    ...times.filter((at, place) => at - (times[place - 1] ?? 0) > ABANDONED_AFTER),
  ];
  return starts.length ? calendarDate(Math.max(...starts), setup.event.timezone) : "";
}
