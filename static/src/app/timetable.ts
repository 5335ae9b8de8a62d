import type { Action } from "../battle/actions";
import { schedule } from "../battle/schedule";
import { parseTime } from "../battle/times";
import type { Phone } from "../sync/phone";
import type { Slot } from "./scenario-choice";

interface Digest {
  startsAndEnds: Action[];
  lastIn: Map<string | undefined, Action>;
}

/** Every hook asks for the timetable, so the log is read once for each change to it. */
const digests = new WeakMap<readonly Action[], Digest>();

function digest(actions: readonly Action[]): Digest {
  const startsAndEnds = actions.filter(({ kind }) => kind === "scenario_started" || kind === "scenario_ended");
  const ids = new Set(startsAndEnds.map(({ id }) => id.toLowerCase()));
  const lastIn: Digest["lastIn"] = new Map();
  for (const one of actions) {
    if (one.kind === "undone" && ids.has(String(one.action).toLowerCase())) startsAndEnds.push(one);
    lastIn.set(one.scenario, one);
  }
  return { startsAndEnds, lastIn };
}

/** When each scenario began, ended and was last used, in order of start. */
export function timetable(phone: Phone): Slot[] {
  const { setup, actions } = phone;
  const known = digests.get(actions) ?? digest(actions);
  digests.set(actions, known);
  return schedule(setup, known.startsAndEnds, phone.now()).map(({ id, starts_at, ended_at }) => {
    const last = known.lastIn.get(id);
    return { id, starts_at, ended_at, last_used_at: last ? parseTime(last.at) : null };
  });
}
