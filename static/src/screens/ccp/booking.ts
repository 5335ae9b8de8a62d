import { type Conflict, type Draft, find, type State } from "../../battle";
import { previewDrafts } from "../../components/recording/drafts";
import type { Picked } from "../../components/subjects/identify";
import { formatTime } from "../../fields/times";
import type { Phone } from "../../phone/phone";

export interface Booking {
  who: Picked;
  /** When he arrived, if not now. */
  at?: number;
  as?: "prisoner" | "casualty";
  /** Recorded with it, and just ahead of it. */
  first?: Draft[];
}

export interface Booked {
  drafts: Draft[];
  objection?: Conflict;
  /** Whether he was waiting already, and keeps that time. */
  again: boolean;
}

/**
 * An arrival, with the time that the marshal is about to speak. One that the rules refuse is recorded too:
 * it starts no clock, but it says where the man was last seen.
 */
export function planBooking(
  phone: Phone,
  battle: State,
  ccp: string,
  { who, at = battle.at, as, first = [] }: Booking,
): Booked {
  const named = { subject: who.subject, label: who.label, at: formatTime(at) };
  const man = find(battle, who.subject);
  const ahead = [...first];
  if (man?.status === "off_field") ahead.push({ kind: "checked_in", ...named });
  // Where the rules go by side, a man whom nobody has registered is taken to have come to his own CCP.
  const side = phone.setup.ccps.find(({ id }) => id === ccp)?.side;
  const bySide = (battle.numbers.by_side ?? battle.numbers.side_lives) != null;
  if (bySide && side && !(man?.side || man?.role || man?.vehicle)) ahead.push({ kind: "side_changed", ...named, side });
  const arrival: Draft<"arrived"> = { kind: "arrived", ...named, ccp, as };
  const { state, refusals } = previewDrafts(phone, battle, [...ahead, arrival]);
  const [objection] = refusals;
  const told = objection ? undefined : timeToTell(state, who.subject);
  const again = !as && find(state, who.subject)?.stay?.arrived_at !== at;
  return { drafts: [...ahead, { ...arrival, told }], objection, again };
}

export function timeToTell(state: State, subject: string): string | undefined {
  const man = find(state, subject);
  return man?.status === "at_ccp" && man.due_at !== null ? formatTime(man.due_at) : undefined;
}
