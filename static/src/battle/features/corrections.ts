/** Undoing a record, and settling a conflict. `battle/log.ts` applies both before the replay begins. */

import type { Feature } from "../core";

export const feature: Feature<"corrections"> = { effects: { undone() {}, settled() {} } };
