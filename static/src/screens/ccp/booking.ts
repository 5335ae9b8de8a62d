import { foresee, save } from "../../app/drafts";
import type { Picked } from "../../app/identify";
import type { Draft } from "../../battle/actions";
import { find } from "../../battle/directory";
import { formatTime } from "../../battle/times";
import type { Phone } from "../../sync/phone";
import type { Outcome } from "./arrival";

export interface Booking {
  who: Picked;
  /** When he arrived, if not now. */
  at?: number;
  as?: "prisoner" | "casualty";
  /** Recorded with it, and just ahead of it. */
  first?: Draft[];
}

/**
 * Records an arrival with the time that the marshal is about to speak. One that the rules refuse is recorded too:
 * it starts no clock, but it says where the man was last seen.
 */
export async function book(phone: Phone, scenario: string, ccp: string, booking: Booking): Promise<Outcome | null> {
  const { who, first = [] } = booking;
  const battle = phone.battle(scenario);
  const at = formatTime(booking.at ?? battle.at);
  const named = { subject: who.subject, label: who.label, at };
  const man = find(battle, who.subject);
  const cameBack = man?.presence === "signed_out" && man.status !== "removed" ? [{ kind: "checked_in", ...named }] : [];
  const arrival = { kind: "arrived", ...named, ccp, as: booking.as };
  const { state, refusals } = foresee(phone, battle, [...first, ...cameBack, arrival]);
  const [objection] = refusals;
  const after = find(state, who.subject);
  const due = !objection && after?.status === "at_ccp" ? after.due_at : null;
  const told = due === null ? undefined : formatTime(due);
  const actions = await save(phone, battle, [...first, ...cameBack, { ...arrival, told }]);
  if (!actions) return null;
  const undo = actions.map(({ id }) => id);
  if (objection) return { kind: "refused", who, undo, objection: { ...objection, action: undo.at(-1) ?? "" } };
  return { kind: "stay", who, undo, again: !booking.as && after?.stay?.arrived_at !== (booking.at ?? battle.at) };
}
