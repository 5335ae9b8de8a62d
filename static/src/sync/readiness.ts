import type { Notebook } from "./notebook";

/** What the desk is told about this phone. */
export async function readinessReport(notebook: Notebook) {
  const { app_version, ...equipment } = await notebook.platform.equipment();
  const { cover, log, setup } = notebook;
  return {
    ...equipment,
    app_version: app_version ?? undefined,
    storage: equipment.storage && !notebook.shortOfRoom,
    revision: setup.revision,
    clock_offset_ms: cover.clock.offset,
    unsent: log.unsent(cover.epoch).length,
    rejected: log.rejected(cover.epoch).length,
    count: cover.counts[cover.identity.device] ?? 0,
  };
}
