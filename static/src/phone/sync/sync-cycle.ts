import type { Equipment } from "../platform";
import { owesServer } from "../storage/database";
import { EventStore, StorageFull } from "../storage/event-store";
import { MapDownload } from "./map-download";
import { revoked, SyncProblem } from "./problem";
import { SyncProtocol } from "./protocol";
import { readinessReport } from "./readiness-report";

const REPORT_EVERY = 60_000;

/** One whole sync: this event's records, the readiness report, then the unsent records of earlier events. */
export class SyncCycle {
  readonly protocol: SyncProtocol;
  readonly #map: MapDownload;
  readonly #earlier = new Map<string, SyncProtocol>();
  #equipment: Equipment | null = null;
  #reported = { text: "", at: -Infinity };
  #earlierEventsTried = -Infinity;

  constructor(private readonly store: EventStore) {
    this.protocol = new SyncProtocol(store);
    this.#map = new MapDownload(store, this.protocol.connection);
  }

  async run(): Promise<SyncProblem | null> {
    const problem = await this.protocol.round().then(() => null, asProblem);
    if (problem?.code === "revoked" && !this.store.meta.revoked) {
      await this.store.change(({ meta }) => Object.assign(meta, { revoked: true })).catch(() => {});
    }
    const eventUnknown = problem?.code === "unknown_event";
    if ((eventUnknown || !problem) && eventUnknown !== Boolean(this.store.meta.eventUnknown)) {
      await this.store.change(({ meta }) => Object.assign(meta, { eventUnknown })).catch(() => {});
    }
    if (problem?.code === "offline" || problem?.code === "login_page" || !this.store.platform.visible()) {
      return this.store.meta.revoked ? revoked() : problem;
    }
    if (!problem) void this.#map.run();
    // A failure of these two is not shown. Both are tried again later.
    if (!problem) await this.#report().catch(() => {});
    await this.sendEarlierEvents().catch(() => {});
    return problem;
  }

  async #report(): Promise<void> {
    const { platform } = this.store;
    const at = platform.steadyClock();
    const due = at - this.#reported.at >= REPORT_EVERY;
    // Checking wakes the service worker, so a recent good result is reused.
    if (due || !this.#equipment || !Object.values(this.#equipment).every(Boolean)) {
      this.#equipment = await platform.equipment();
    }
    const report = readinessReport(this.store, this.#equipment);
    const text = JSON.stringify(report);
    if (text === this.#reported.text && !due) return;
    await this.protocol.connection.request({ method: "PUT", path: "/readiness", body: report }, () => true);
    this.#reported = { text, at };
  }

  async sendEarlierEvents(): Promise<void> {
    const { database, event, platform } = this.store;
    if (platform.steadyClock() - this.#earlierEventsTried < REPORT_EVERY) return;
    this.#earlierEventsTried = platform.steadyClock();
    for (const { identity } of (await database.getAll("covers")).filter(owesServer)) {
      if (identity.event === event) continue;
      const earlier =
        this.#earlier.get(identity.event) ??
        new SyncProtocol(await EventStore.open(database, identity.event, platform));
      this.#earlier.set(identity.event, earlier);
      await earlier.round().catch(() => {});
    }
  }
}

function asProblem(error: unknown): SyncProblem {
  if (error instanceof SyncProblem) return error;
  if (error instanceof StorageFull)
    return new SyncProblem("storage", "This phone's storage is full. Delete some photos or apps.");
  return new SyncProblem("storage", `This phone could not store what the server sent. ${(error as Error).message}`);
}
