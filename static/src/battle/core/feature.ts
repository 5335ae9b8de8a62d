/** What a feature gives the replay. Its fields, roles, words and state's types are generated from its Python twin. */

import type { Kind, KindsOfFeature } from "../../generated/actions";
import type { Subject } from "../../generated/state";
import type { Context, SubjectEffect } from "./context";
import type { Setup } from "./setup";
import type { State } from "./state";

/** `subject` is given only for a kind that declares a target. */
export type Effect<K extends Kind> = (context: Context<K>, subject: Subject) => void;

export interface Feature<Name extends keyof KindsOfFeature> {
  /** Those of its slices that do not start empty. */
  start?: (setup: Setup) => Partial<State>;
  effects: { [K in KindsOfFeature[Name]]: Effect<K> };
  /** Runs when an action has given someone any status but `in_play`. */
  onStatusChange?: SubjectEffect;
  /** Runs after the last action, to bring the feature's clocks up to `state.at`. */
  asTimePasses?: (state: State) => void;
}

/** The minefield, lane, gun or the like whose id a field gives. */
export function withId<T extends { id: string }>(things: T[], id: string | null | undefined): T | undefined {
  const wanted = id?.toLowerCase();
  return things.find((thing) => thing.id === wanted);
}
