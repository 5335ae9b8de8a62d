import type { Equipment } from "../platform";
import { readinessReport } from "../readiness";
import { PRACTICE } from "../storage/database";
import { Notebook, StorageFull } from "../storage/event-store";
import { Exchange } from "./protocol";
import { Problem, revoked } from "./server";

const REPORT_EVERY = 60_000;

/** One trip to the server with everything that the phone has to say. */
export class Courier {
  readonly exchange: Exchange;
  readonly #earlier = new Map<string, Exchange>();
  #equipment: Equipment | null = null;
  #reported = { text: "", at: -Infinity };
  #earlierEventsTried = -Infinity;

  constructor(private readonly notebook: Notebook) {
    this.exchange = new Exchange(notebook);
  }

  async trip(): Promise<Problem | null> {
    const problem = await this.exchange.round().then(() => null, asProblem);
    if (problem?.code === "revoked" && !this.notebook.cover.revoked) {
      await this.notebook.change(({ cover }) => Object.assign(cover, { revoked: true })).catch(() => {});
    }
    const eventUnknown = problem?.code === "unknown_event";
    if ((eventUnknown || !problem) && eventUnknown !== Boolean(this.notebook.cover.eventUnknown)) {
      await this.notebook.change(({ cover }) => Object.assign(cover, { eventUnknown })).catch(() => {});
    }
    if (problem?.code === "offline" || problem?.code === "login_page" || !this.notebook.platform.visible()) {
      return this.notebook.cover.revoked ? revoked() : problem;
    }
    // Neither errand matters enough to be shown as a failure to sync. Both are tried again.
    if (!problem) await this.#report().catch(() => {});
    await this.#sendEarlierEvents().catch(() => {});
    return problem;
  }

  async #report(): Promise<void> {
    const { platform } = this.notebook;
    const at = platform.steadyClock();
    const due = at - this.#reported.at >= REPORT_EVERY;
    // Looking wakes the service worker, so what was in order a moment ago is taken on trust.
    if (due || !this.#equipment || !Object.values(this.#equipment).every(Boolean)) {
      this.#equipment = await platform.equipment();
    }
    const report = readinessReport(this.notebook, this.#equipment);
    const text = JSON.stringify(report);
    if (text === this.#reported.text && !due) return;
    await this.exchange.line.ask({ method: "PUT", path: "/readiness", body: report }, () => true);
    this.#reported = { text, at };
  }

  /** A phone that has moved on to another event still owes the earlier one its records. */
  async #sendEarlierEvents(): Promise<void> {
    const { database, event, platform } = this.notebook;
    if (platform.steadyClock() - this.#earlierEventsTried < REPORT_EVERY) return;
    this.#earlierEventsTried = platform.steadyClock();
    for (const { identity, owing } of await database.getAll("covers")) {
      if (!owing || identity.event === event || identity.event === PRACTICE) continue;
      const earlier =
        this.#earlier.get(identity.event) ?? new Exchange(await Notebook.open(database, identity.event, platform));
      this.#earlier.set(identity.event, earlier);
      await earlier.round().catch(() => {});
    }
  }
}

function asProblem(error: unknown): Problem {
  if (error instanceof Problem) return error;
  if (error instanceof StorageFull)
    return new Problem("storage", "This phone's storage is full. Delete some photos or apps.");
  return new Problem("storage", `This phone could not store what the server sent. ${(error as Error).message}`);
}
