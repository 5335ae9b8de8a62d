/** The casualty collection point: arrivals, dead time and sending out. */

import { MINUTE, parseTime } from "../../fields/times";
import { type Clock, startClock } from "../core/clocks";
import type { Turn } from "../core/context";
import { become, deadline } from "../core/statuses";
import { areEnemies, HELD, is, type Stay, type Subject } from "../core/subjects";

const RESCAN_WITHIN = 5 * MINUTE;

export function arrived(turn: Turn, subject: Subject): void {
  const ccp = turn.setup.ccps.find(({ id }) => id === turn.text("ccp"));
  const atEnemy = ccp && areEnemies(subject.side, ccp.side);
  if (atEnemy && turn.stoppedBy("enemy_ccp", subject, { to: ownCcp(turn, subject.side) })) return;
  bookIn(turn, subject, turn.optional("as"));
  const told = turn.optional("told");
  if (subject.stay && told !== null) {
    subject.stay = { ...subject.stay, told: parseTime(told), told_at_rescan: subject.stay.arrival !== turn.id };
  }
  if (subject.retired.includes(turn.text("subject"))) turn.notify(turn.flag("retired_tag", subject));
}

/** Whether he is ready and came so lately that another scan is no new arrival. */
export function justCame(subject: Subject, at: number): boolean {
  return is(subject, "ready") && subject.stay !== null && at - subject.stay.arrived_at <= RESCAN_WITHIN;
}

function bookIn(turn: Turn, subject: Subject, claim: string | null): void {
  const rescan = justCame(subject, turn.at);
  const wasPrisoner = is(subject, ...HELD, "returning");
  if (claim === "prisoner") {
    if (!rescan) takeHisWord(turn, subject, wasPrisoner);
  } else if (is(subject, "at_ccp") || (rescan && claim === null)) {
    return;
  } else if (claim === null && (wasPrisoner || hasServed(turn, subject))) {
    become(turn, subject, "ready", null, newStay(turn, wasPrisoner));
  } else {
    become(turn, subject, "at_ccp", deadTime(turn, subject), newStay(turn, false));
  }
}

function takeHisWord(turn: Turn, man: Subject, onRecord: boolean): void {
  man.claims += Number(!onRecord);
  if (man.claims > 1 && !onRecord) turn.notify(turn.flag("repeated_claim", man, { claims: man.claims }));
  become(turn, man, "ready", null, newStay(turn, true));
}

/** Whether a vehicle has served its time where it was knocked out. */
export function hasServed(turn: Turn, wreck: Subject): boolean {
  const due = is(wreck, "wreck") ? deadline(turn.state, wreck) : null;
  return due !== null && due <= turn.at;
}

/** By the settings that the recording phone held, so that a time once spoken stands. */
export function deadTime(turn: Turn, subject: Subject): Clock {
  const { state, setup } = turn;
  const changes = state.versions[versionHeld(turn) - 1]?.changes ?? {};
  const beganWith = setup.scenarios.find(({ id }) => id === state.scenario)?.numbers ?? {};
  const length = (setting: string) => Number((setting in changes ? changes : beganWith)[setting] ?? 0) * MINUTE;
  const dead = length(subject.vehicle ? "vehicle_dead_minutes" : "dead_minutes");
  return startClock(state.pauses, turn.at, dead, length("wave_minutes"), state.starts_at);
}

/** A version that was undone, or came after a backdated arrival, gives way to the one in force. */
function versionHeld({ state, action, at }: Turn): number {
  const inForce = state.versions.filter((version) => version.at === null || version.at <= at);
  return inForce.findIndex(({ id }) => id === action.version) + 1 || inForce.length;
}

function newStay(turn: Turn, asPrisoner: boolean): Stay {
  return {
    ccp: turn.text("ccp"),
    arrived_at: turn.at,
    arrival: turn.id,
    as_prisoner: asPrisoner,
    version: versionHeld(turn),
    told: null,
    told_at_rescan: false,
  };
}

/** Where to send someone who has come to the wrong one. */
export function ownCcp({ setup, state }: Turn, side: string | null): string {
  const ccp = setup.ccps.find((each) => each.side === side);
  if (!ccp) return "his own CCP";
  const location = state.ccps.find(({ id }) => id === ccp.id)?.location;
  return location ? `${ccp.name} (${location})` : ccp.name;
}

/** The marshal has given him the computed time. If that changes again, the board says so again. */
export function acknowledged(turn: Turn, subject: Subject): void {
  const told = turn.optional("told");
  if (subject.stay)
    subject.stay = { ...subject.stay, told: told === null ? null : parseTime(told), told_at_rescan: false };
}

export function sentOut(turn: Turn, subject: Subject): void {
  if (is(subject, "ready") || (is(subject, "at_ccp") && !turn.stoppedBy("sent_out_early", subject))) {
    become(turn, subject, "in_play");
  }
}

export function ccpMoved(turn: Turn): void {
  const place = turn.state.ccps.find(({ id }) => id === turn.text("ccp"));
  if (place) Object.assign(place, { location: turn.text("location"), moved_at: turn.at });
}
