// Corrections to a booking. Each replaces the visit's records with one arrival that keeps all that was not corrected,
// so they can be made in any order.

import {
  type Action,
  areEnemies,
  type Draft,
  find,
  mayUndo,
  nameOf,
  type State,
  type Stay,
  type Subject,
  stateAt,
} from "../../battle";
import { settlement } from "../../battle/settlement";
import { activeActions, previewDrafts, undoDraft } from "../../components/recording/drafts";
import type { Picked } from "../../components/subjects/identify";
import { formatTime, parseTime } from "../../fields/times";
import { clockTime } from "../../lib/time";
import type { Phone } from "../../phone/phone";
import { isRefereesPhone } from "../../session/roles";
import type { Correction } from "./arrival";
import { planBooking, timeToTell } from "./booking";

export interface Corrected {
  /** None if it cannot be done. */
  drafts: Draft[];
  /** Who else was moved, or why the correction failed. */
  remark?: string;
  /** Whether he keeps a time that he was given elsewhere. */
  again?: boolean;
}

interface CcpContext {
  phone: Phone;
  battle: State;
  ccp: string;
}

type Waiting = Subject & { stay: Stay };

const hasStay = (man: Subject | null): man is Waiting => Boolean(man?.stay);
const sideOf = ({ phone, ccp }: CcpContext) => phone.setup.ccps.find(({ id }) => id === ccp)?.side ?? null;

/** `group` is those who are being booked together. They are backdated as one. */
export function draftsFor(
  post: CcpContext,
  who: Picked,
  correction: Correction,
  group: readonly string[] = [],
): Corrected {
  const { phone, battle, ccp } = post;
  const man = find(battle, who.subject);
  const refused = battle.conflicts.filter(
    (one) => one.code === "enemy_ccp" && one.ccp === ccp && one.subject === man?.id,
  );
  switch (correction.kind) {
    case "wrong_side": {
      const [{ at }, side] = [correction, sideOf(post)];
      if (!side) return { drafts: [] };
      const scans = refused.filter((one) => one.at >= at).map(({ action }) => undoDraft(action));
      const lend: Draft = { kind: "side_changed", subject: who.subject, side, at: formatTime(at) };
      return planBooking(phone, battle, ccp, { who, at, first: [...scans, lend] });
    }
    case "allow":
      return { drafts: refused.filter(({ at }) => at === correction.at).map((one) => settlement(one, "stand")) };
    case "ammo_run": {
      const run: Draft = { kind: "ammo_run", subject: who.subject, label: who.label, ccp, gun: correction.gun };
      const visit = hasStay(man) ? visitOf(post, man) : [];
      if (!visit.every(mayReplace(post))) return { drafts: [], remark: "Only a referee can change this booking." };
      return { drafts: [...visit.map(({ id }) => undoDraft(id)), run] };
    }
    case "prisoner": {
      const { drafts } = rebook(post, hasStay(man) ? [man] : [], { prisoner: true });
      if (drafts.length) return { drafts };
      // The booking is another CCP's, or other records rest on it. He is then booked as a prisoner from now.
      const booked = planBooking(phone, battle, ccp, { who, as: "prisoner" });
      return booked.objection ? { drafts: [], remark: `Not changed. ${booked.objection.message}` } : booked;
    }
    case "earlier": {
      const members = group.map((subject) => find(battle, subject));
      const men = [...new Set(members.includes(man) ? members : [man])].filter(hasStay);
      const { drafts, left } = rebook(post, men, { at: correction.at });
      const time = clockTime(correction.at, phone.setup.event.timezone);
      const names = left.map(nameOf).join(", ");
      if (left.length) return { drafts, remark: `Not moved: ${names}. Other records rule out ${time}. Ask a referee.` };
      return { drafts, remark: men.length > 1 ? `The whole group came at ${time}.` : undefined };
    }
  }
}

const mayReplace =
  ({ phone }: CcpContext) =>
  (action: Action) =>
    mayUndo(phone.identity.device, action);

function recordsOf({ phone, battle }: CcpContext, man: Subject): Action[] {
  const his = phone.actions.filter(
    ({ kind, subject, scenario = battle.scenario }) =>
      kind === "undone" || (scenario === battle.scenario && subject && find(battle, subject) === man),
  );
  return activeActions(his);
}

/** His scans here since the visit began, any that were refused since `from`, and the new times that he was given. */
function visitOf(post: CcpContext, man: Waiting, from = Infinity): Action[] {
  const { phone, battle, ccp } = post;
  const { as_prisoner, arrived_at } = man.stay;
  // He may have been booked as a prisoner while an earlier booking was running.
  const before = as_prisoner
    ? find(stateAt(phone.setup, battle.scenario, phone.actions, arrived_at - 1), man.id)
    : null;
  const began = (before?.status === "at_ccp" && before.stay?.arrived_at) || arrived_at;
  const isRefused = ({ id }: Action) => battle.conflicts.some(({ action }) => action === id);
  return recordsOf(post, man)
    .filter((one) => one.kind === "acknowledged" || (one.kind === "arrived" && one.ccp === ccp))
    .filter((one) => parseTime(one.at) >= (isRefused(one) ? Math.min(from, began) : began));
}

interface Change {
  at?: number;
  prisoner?: boolean;
}

/** `left` are the men whose booking would be lost or overruled by the change. They keep the one that they have. */
function rebook(post: CcpContext, men: Waiting[], change: Change): { drafts: Draft[]; left: Subject[] } {
  const plans = men.flatMap((man) => replacement(post, man, change) ?? []);
  const trial = plans.flatMap(({ first, arrival }) => [...first, arrival]);
  const { state } = previewDrafts(post.phone, post.battle, trial);
  const sound = plans.filter(({ man, at }) => {
    const { stay } = find(state, man.id) ?? {};
    return (
      stay?.arrived_at === at && stay.ccp === post.ccp && stay.as_prisoner === (change.prisoner ?? man.stay.as_prisoner)
    );
  });
  return {
    drafts: sound.flatMap(({ man, first, arrival }) => [...first, { ...arrival, told: timeToTell(state, man.id) }]),
    left: men.filter((man) => !sound.some((plan) => plan.man === man)),
  };
}

function replacement(post: CcpContext, man: Waiting, { at = man.stay.arrived_at, prisoner }: Change) {
  const visit = visitOf(post, man, at);
  const old = visit.find(({ id }) => id.toLowerCase() === man.stay.arrival);
  if (old?.kind !== "arrived" || !visit.every(mayReplace(post))) return null;
  const { subject, label, version } = old;
  const when = formatTime(at);
  // He must be on this side by the time that he arrives.
  const lends = recordsOf(post, man).filter(
    (one) => one.kind === "side_changed" && at < parseTime(one.at) && parseTime(one.at) <= man.stay.arrived_at,
  );
  const lend: Draft[] =
    lends.length && man.side && man.side === sideOf(post)
      ? [{ kind: "side_changed", subject, side: man.side, at: when }]
      : [];
  const moved = lend.length ? lends.filter((one) => one.at === old.at && mayReplace(post)(one)) : [];
  const allowed = areEnemies(man.side, sideOf(post)) && isRefereesPhone(post.phone);
  const override = old.override ?? (allowed ? "Allowed at this CCP." : undefined);
  const as = prisoner || man.stay.as_prisoner ? "prisoner" : old.as;
  const first: Draft[] = [...[...visit, ...moved].map(({ id }) => undoDraft(id)), ...lend];
  return {
    man,
    at,
    first,
    arrival: { kind: "arrived", subject, label, ccp: post.ccp, at: when, as, override, version } satisfies Draft,
  };
}
