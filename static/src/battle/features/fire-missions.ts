/** Off-map artillery and air missions (II.3.1). */

import { SECOND } from "../../fields/times";
import { allowance } from "../../rules/book";
import type { Turn } from "../core/context";
import type { Code } from "../objections";
import type { Mission } from "../things";

export function missionCalled(turn: Turn): void {
  const [side, support] = [turn.text("side"), turn.text<Mission["support"]>("support")];
  if (turn.stoppedBy(againstMission(turn, side, support))) return;
  turn.state.missions.push({
    id: turn.id,
    side,
    support,
    target: turn.optional("target"),
    bore_mm: turn.count("bore_mm") || null,
    corrects: turn.optional("corrects")?.toLowerCase() ?? null,
    called_at: turn.at,
    clock: turn.clock(turn.number("support_delay_seconds") * SECOND),
    due_at: null,
    resolved: null,
  });
}

function againstMission({ state }: Turn, side: string, support: string): Code | null {
  if (!state.numbers[support === "air" ? "air_strikes" : "off_map_artillery"]) return "support_not_allowed";
  const used = state.missions.filter((mission) => mission.side === side && mission.support === support).length;
  return used >= allowance(state.numbers, `${support}_missions`, side) ? "missions_spent" : null;
}

export function missionResolved(turn: Turn): void {
  const mission = turn.named("mission", turn.state.missions);
  const { situation, verdict } = turn.action;
  if (mission)
    mission.resolved ??= { at: turn.at, ruling: turn.text("ruling"), situation, verdict, dice: turn.list("dice") };
}
