import { HOUR } from "../lib/time";

/** A scenario that nobody has touched for this long was left running overnight. */
export const ABANDONED_AFTER = 6 * HOUR;

export interface Slot {
  id: string;
  starts_at: number;
  ended_at: number | null;
  /** The time of its latest record, if it has one. */
  last_used_at: number | null;
}

export interface Choice {
  id: string;
  at: number;
}

const lastActive = (slot: Slot) => Math.max(slot.starts_at, slot.last_used_at ?? slot.starts_at);

function running<S extends Slot>(slots: readonly S[], now: number): S[] {
  return slots.filter((slot) => slot.starts_at <= now && slot.ended_at === null);
}

/** The scenario that a phone shows. It leaves the chosen one by itself only when that one is clearly over. */
export function currentSlot<S extends Slot>(slots: readonly S[], choice: Choice | null, now: number): S | null {
  const [latest] = running(slots, now).sort((one, other) => lastActive(other) - lastActive(one));
  const chosen = slots.find((slot) => slot.id === choice?.id);
  if (chosen && choice) {
    const endedSince = chosen.ended_at !== null && chosen.ended_at >= choice.at;
    const abandoned = now - Math.max(lastActive(chosen), choice.at) > ABANDONED_AFTER;
    const later = latest && latest.starts_at > chosen.starts_at;
    return later && (endedSince || abandoned) ? latest : chosen;
  }
  const byStart = [...slots].sort((one, other) => one.starts_at - other.starts_at);
  return latest ?? byStart.find((slot) => slot.ended_at === null) ?? byStart.at(-1) ?? null;
}

/** The latest scenario that is due and comes after the one on show. */
export function dueSlot<S extends Slot>(slots: readonly S[], current: Slot, now: number): S | null {
  const later = running(slots, now).filter((slot) => slot.starts_at > current.starts_at);
  return later.sort((one, other) => other.starts_at - one.starts_at)[0] ?? null;
}
