/** Checks that the organiser keeps for the gate, such as a waiver or a fee. */

import type { Feature } from "../core";

export const feature: Feature<"checks"> = {
  effects: { check_met: ({ state, id, action }) => void state.checks_met.push({ id, token: action.token }) },
};
