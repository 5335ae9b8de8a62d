/** Limited lives, for each man and for each side. A man who has none left is `out`. */

import { sideSetting } from "../../rules/book";
import { become, type Context, type Feature, is, type Numbers, type State, type Subject } from "../core";

export const feature: Feature<"lives"> = {
  start: ({ sides }) => ({ pools: sides.map(({ id }) => ({ side: id, used: 0 })) }),
  effects: { life_granted: lifeGranted },
};

const poolOf = ({ pools }: State, side: string | null) => pools.find((pool) => pool.side === side);

/** Counts an arrival that would begin his dead time, and says whether it does. A granted life is spent first. */
export function loseLife(state: State, man: Subject, numbers: Numbers): boolean {
  const limit = (name: string) => sideSetting(numbers, name, man.side) ?? Infinity;
  const pool = poolOf(state, man.side);
  man.treatments = 0;
  if (++man.deaths >= limit("lives") + man.lives_granted) return false;
  if (man.lives_outside_pool) man.lives_outside_pool--;
  else if (pool) {
    if (pool.used >= limit("side_lives")) return false;
    pool.used++;
  }
  return true;
}

/** With the one that he is using, which an amendment to fewer lives does not take. Null if he has no limit. */
export function livesLeft({ numbers }: State, man: Subject): number | null {
  const lives = man.vehicle ? null : sideSetting(numbers, "lives", man.side);
  if (lives === null) return null;
  return man.out ? 0 : Math.max(1, lives + man.lives_granted - man.deaths);
}

export function sideLivesLeft(state: State, side: string | null): number | null {
  const [shared, pool] = [sideSetting(state.numbers, "side_lives", side), poolOf(state, side)];
  return shared === null || !pool ? null : Math.max(0, shared - pool.used);
}

function lifeGranted(context: Context, man: Subject): void {
  if (context.stoppedBy(man.vehicle && "not_a_man", man)) return;
  // An amendment to fewer lives may have left him with more deaths than lives.
  const owed = man.deaths + Number(!man.out) - (sideSetting(context.state.numbers, "lives", man.side) ?? Infinity);
  man.lives_granted = Math.max(man.lives_granted, owed) + 1;
  if (!man.out) man.lives_outside_pool++;
  man.out = false;
  if (!is(man, "out")) return;
  man.left_play = false;
  become(context, man, "ready", null, man.stay && { ...man.stay, told: null });
}
