import type { Action, Draft } from "../battle";
import { afterRecording } from "./clock/offset";
import type { Platform } from "./platform";
import { newActionId, sign } from "./records";
import type { Change } from "./storage/event-store";

/** Stamps and signs this phone's new actions, and adds them to the change. All get the same clock reading. */
export function recordActions(
  change: Change,
  drafts: readonly Draft[],
  platform: Platform,
  check?: (action: Action) => void,
): Action[] {
  const { meta } = change;
  const { device } = meta.identity;
  const { wallClock: clock } = meta;
  const { offset } = meta.clock;
  const first = (meta.counts[device] ?? 0) + 1;
  const actions = drafts.map(({ kind, at = new Date(clock + offset).toISOString(), ...fields }, index) => {
    const count = first + index;
    const id = fields.id ?? newActionId(clock + offset, count, platform.randomBytes(6));
    const record = sign({ id, kind, at, ...fields, device, count, clock, offset }, meta.key);
    const action = JSON.parse(record.body) as Action;
    check?.(action);
    change.add({ ...record, source: "own" }, !fields.id);
    return action;
  });
  meta.counts = { ...meta.counts, [device]: first + drafts.length - 1 };
  meta.clock = afterRecording(meta.clock, drafts.length);
  meta.owing = true;
  return actions;
}
