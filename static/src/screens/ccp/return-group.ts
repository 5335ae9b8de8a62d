/** Holds ready men until their group is full. The replay does not know of it. `return_groups.py` is its twin. */

import type { State, Subject } from "../../battle";
import { MINUTE } from "../../lib/time";
import { sideSetting } from "../../rules/book";

export interface Hold {
  size: number;
  /** In the order in which they became ready. */
  men: Subject[];
  /** The latest that they go, if a limit or the waiting men's times say. */
  goes_at: number | null;
}

/** Null if nobody is held. Both lists are in order of return. A vehicle is neither held nor counted. */
export function holdAt(battle: State, side: string | null, ready: Subject[], waiting: Subject[]): Hold | null {
  const size = sideSetting(battle.numbers, "return_group", side) ?? 1;
  const men = ready.filter(({ vehicle }) => !vehicle);
  if (!men.length || men.length >= size) return null;
  const limit = (men[0]?.due_at ?? 0) + (sideSetting(battle.numbers, "group_wait_minutes", side) ?? Infinity) * MINUTE;
  if (limit <= battle.at) return null;
  const lastNeeded = waiting.filter(({ vehicle }) => !vehicle)[size - men.length - 1];
  const goesAt = Math.min(limit, lastNeeded?.due_at ?? Infinity);
  return { size, men, goes_at: goesAt === Infinity ? null : goesAt };
}

export function describeHold({ size, men, goes_at }: Hold, time: (at: number) => string): string {
  const missing = size - men.length;
  const waiting = `Waiting for ${missing} more ${missing === 1 ? "man" : "men"} to make a group of ${size}.`;
  return goes_at === null ? waiting : `${waiting} They go by ${time(goes_at)}.`;
}
