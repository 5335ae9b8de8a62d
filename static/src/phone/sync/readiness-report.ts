import { inOrder, standingActions } from "../../battle";
import { APP_LEVEL } from "../../generated/app-level";
import type { Equipment } from "../platform";
import type { EventStore } from "../storage/event-store";

/** The server limits the length of `scenario_version`. */
const MOST_VERSIONS = 5;

/** The id of each scenario's latest amendment, so that the desk can see who has it. */
function scenarioVersions({ log }: EventStore): string {
  const relevant = log.actions.filter(({ kind }) => kind === "scenario_amended" || kind === "undone");
  const amendments = standingActions(relevant).sort(inOrder);
  const latest = new Map(amendments.map(({ id, action }) => [action.scenario, id]));
  return [...latest.values()].slice(-MOST_VERSIONS).join(" ") || "start";
}

/** What the desk is told about this phone. */
export function readinessReport(store: EventStore, { app_version, ...equipment }: Equipment) {
  const { meta, log, setup } = store;
  const { checked, doubt, offset, serverError } = meta.clock;
  const { device } = meta.identity;
  return {
    ...equipment,
    app_version: app_version ?? undefined,
    app_level: APP_LEVEL,
    storage: equipment.storage && !store.lowOnStorage,
    revision: setup.revision,
    map_missing: setup.map !== undefined && setup.map.version !== meta.mapVersion,
    scenario_version: scenarioVersions(store),
    clock_offset_ms: doubt?.cause === "server" ? doubt.rival : offset + (serverError ?? 0),
    clock_checked: checked && !doubt,
    unsent: log.unsent(meta.epoch).length,
    rejected: log.rejected(meta.epoch).length,
    count: meta.counts[device] ?? 0,
    // Own records that were rejected, or recorded again by another phone. The desk must not wait for them.
    uncounted: log.held.filter(
      ({ entry, action, inReplay }) => !inReplay && entry.source === "own" && action.device === device,
    ).length,
  };
}
