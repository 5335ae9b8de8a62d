/** The casualty collection point: arrivals, dead time and sending out. */

import { parseTime } from "../../fields/times";
import { MINUTE } from "../../lib/time";
import { sideSetting } from "../../rules/book";
import {
  areEnemies,
  authorPost,
  become,
  type Clock,
  type Context,
  deadline,
  type Feature,
  HELD,
  is,
  type Numbers,
  type ObjectionCode,
  type State,
  type Stay,
  type Subject,
  startClock,
} from "../core";
import { loseLife } from "./lives";

export const feature: Feature<"ccp"> = {
  start: ({ ccps }) => ({ ccps: ccps.map(({ id, location }) => ({ id, location, moved_at: null })) }),
  effects: { arrived, acknowledged, sent_out: sentOut, ccp_moved: ccpMoved },
};

function arrived(context: Context<"arrived">, subject: Subject): void {
  const ccp = context.setup.ccps.find(({ id }) => id === context.action.ccp);
  const atEnemy = ccp && areEnemies(subject.side, ccp.side);
  if (atEnemy && context.stoppedBy("enemy_ccp", subject, { to: ownCcp(context, subject.side) })) return;
  if (!subject.out) bookIn(context, subject, context.action.as ?? null);
  const told = context.action.told ?? null;
  if (subject.stay && told !== null) {
    subject.stay = { ...subject.stay, told: parseTime(told), told_at_rescan: subject.stay.arrival !== context.id };
  }
  if (subject.retired.includes(context.action.subject)) context.notify(context.conflict("retired_tag", subject));
}

/** Whether he is ready and came so lately that another scan is no new arrival. */
export function justCame({ replay_version }: State, subject: Subject, at: number): boolean {
  return is(subject, "ready") && subject.stay !== null && at - subject.stay.arrived_at <= replay_version.rescan_within;
}

function bookIn(context: Context<"arrived">, subject: Subject, claim: string | null): void {
  const rescan = justCame(context.state, subject, context.at);
  const wasPrisoner = is(subject, ...HELD, "returning");
  if (claim === "prisoner") {
    if (!rescan) bookAsPrisoner(context, subject, wasPrisoner);
  } else if (is(subject, "at_ccp") || (rescan && claim === null)) {
    return;
  } else if (claim === null && (wasPrisoner || hasServed(context, subject))) {
    become(context, subject, "ready", null, newStay(context, wasPrisoner));
  } else if (subject.vehicle || loseLife(context.state, subject, numbersHeld(context))) {
    become(context, subject, "at_ccp", deadTime(context, subject), newStay(context, false));
  } else {
    subject.out = true;
    become(context, subject, "out", null, newStay(context, false));
  }
}

function bookAsPrisoner(context: Context<"arrived">, man: Subject, onRecord: boolean): void {
  if (!onRecord) {
    context.state.prisoner_claims.push(man.id);
    const claims = context.state.prisoner_claims.filter((id) => id === man.id).length;
    if (claims > 1) context.notify(context.conflict("repeated_claim", man, { claims }));
  }
  become(context, man, "ready", null, newStay(context, true));
}

/** Whether a vehicle has served its time where it was knocked out. */
export function hasServed(context: Context, wreck: Subject): boolean {
  const due = is(wreck, "wreck") ? deadline(context.state, wreck) : null;
  return due !== null && due <= context.at;
}

export function deadTime(context: Context, subject: Subject): Clock {
  const [{ state }, numbers] = [context, numbersHeld(context)];
  const length = (setting: string) => Number(sideSetting(numbers, setting, subject.side)) * MINUTE;
  const dead = length(subject.vehicle ? "vehicle_dead_minutes" : "dead_minutes");
  return startClock(state.pauses, context.at, dead, length("wave_minutes"), state.starts_at);
}

/** The settings that the recording phone held, so that what its marshal said stands. */
function numbersHeld(context: Context): Numbers {
  const [{ state, setup }, held] = [context, versionHeld(context)];
  if (held === state.versions.length) return state.numbers;
  return { ...setup.scenarios.find(({ id }) => id === state.scenario)?.numbers, ...state.versions[held - 1]?.changes };
}

/** A version that was undone, or came after a backdated arrival, gives way to the one in force. */
function versionHeld({ state, action, at }: Context): number {
  const inForce = state.versions.filter((version) => version.at === null || version.at <= at);
  return inForce.findIndex(({ id }) => id === action.version) + 1 || inForce.length;
}

function newStay(context: Context<"arrived">, asPrisoner: boolean): Stay {
  return {
    ccp: context.action.ccp,
    arrived_at: context.at,
    arrival: context.id,
    as_prisoner: asPrisoner,
    version: versionHeld(context),
    told: null,
    told_at_rescan: false,
  };
}

/** Where to send someone who has come to the wrong one. */
export function ownCcp({ setup, state }: Context, side: string | null): string {
  const ccp = setup.ccps.find((each) => each.side === side);
  if (!ccp) return "his own CCP";
  const location = state.ccps.find(({ id }) => id === ccp.id)?.location;
  return location ? `${ccp.name} (${location})` : ccp.name;
}

/** The marshal has given him the computed time. If that changes again, the board says so again. */
function acknowledged(context: Context<"acknowledged">, subject: Subject): void {
  const told = context.action.told ?? null;
  if (subject.stay)
    subject.stay = { ...subject.stay, told: told === null ? null : parseTime(told), told_at_rescan: false };
}

function sentOut(context: Context, subject: Subject): void {
  if (is(subject, "removed")) {
    context.notify({ ...context.conflict("ejected_sent_out", subject), ccp: authorPost(context.device)?.ccp ?? null });
  } else if (subject.out) {
    context.stoppedBy("out", subject);
  } else if (is(subject, "ready") || (is(subject, "at_ccp") && !context.stoppedBy("sent_out_early", subject))) {
    become(context, subject, "in_play");
  }
}

function ccpMoved(context: Context<"ccp_moved">): void {
  const place = context.state.ccps.find(({ id }) => id === context.action.ccp);
  if (place) Object.assign(place, { location: context.action.location, moved_at: context.at });
}

/** The objection to a hit on someone who is out of the fighting. */
export function outOfReach(subject: Subject): ObjectionCode | null {
  if (is(subject, "at_ccp")) return "hit_at_ccp";
  return is(subject, ...HELD) ? "hit_prisoner" : null;
}
