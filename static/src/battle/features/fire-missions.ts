/** Off-map artillery and air missions (II.3.1). */

import { SECOND } from "../../lib/time";
import { allowance } from "../../rules/book";
import { type Context, type Feature, type ObjectionCode, type State, withId, workEnds } from "../core";

export const feature: Feature<"fire_missions"> = {
  effects: { mission_called: missionCalled, mission_resolved: missionResolved },
  asTimePasses: timeMissions,
};

function missionCalled(context: Context<"mission_called">): void {
  const { side, support } = context.action;
  if (context.stoppedBy(againstMission(context, side, support))) return;
  context.state.missions.push({
    id: context.id,
    side,
    support,
    target: context.action.target ?? null,
    bore_mm: context.action.bore_mm ?? null,
    corrects: context.action.corrects?.toLowerCase() ?? null,
    called_at: context.at,
    clock: context.clock(context.number("support_delay_seconds") * SECOND),
    due_at: null,
    resolved: null,
  });
}

function againstMission({ state }: Context, side: string, support: string): ObjectionCode | null {
  if (!state.numbers[support === "air" ? "air_strikes" : "off_map_artillery"]) return "support_not_allowed";
  const used = state.missions.filter((mission) => mission.side === side && mission.support === support).length;
  return used >= allowance(state.numbers, `${support}_missions`, side) ? "missions_spent" : null;
}

function missionResolved(context: Context<"mission_resolved">): void {
  const mission = withId(context.state.missions, context.action.mission);
  const { ruling, situation, verdict, dice } = context.action;
  if (mission) mission.resolved ??= { at: context.at, ruling, situation, verdict, dice: dice ?? [] };
}

function timeMissions({ missions, pauses }: State): void {
  for (const mission of missions) mission.due_at = workEnds(pauses, mission.clock);
}
