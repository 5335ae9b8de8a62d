import { parseTime } from "../../fields/times";
import { afterServerTime } from "../clock/comparison";
import { actionIn, isRecord, type SignedRecord } from "../records";
import type { Change, EventStore } from "../storage/event-store";
import { type HeldRecord, isWithheld } from "../storage/log";
import { SyncProblem } from "./api-client";
import { Connection } from "./connection";
import { offerOf } from "./lost-setup";

/** Small enough to cross a link that only holds for a few seconds. */
const BATCH = 200;
/** A slower reply says too little about the server's time. */
const LONGEST_USEFUL_TRIP = 10_000;
const FORM_LAPSES_AFTER = 12 * 3_600_000;

interface Receipts {
  epoch: string;
  results: { status: string; message?: string; code?: string }[];
}

interface News {
  epoch: string;
  revision: number;
  now: number;
  records: SignedRecord[];
  cursor: string;
  more: boolean;
}

/** A store's dealings with the server. Every step is safe to lose, repeat or cut short. */
export class SyncProtocol {
  readonly connection: Connection;
  #offeredUnder = "";

  constructor(private readonly store: EventStore) {
    this.connection = new Connection(store);
  }

  /** Uploads, then downloads. What a restored server may have lost goes last, once it is known what it has. */
  async round(): Promise<void> {
    const { store } = this;
    const fresh = store.log.unsent(store.meta.epoch).filter(({ entry }) => entry.epoch === undefined);
    try {
      await this.#upload(fresh);
    } catch (error) {
      // A server with a full disk still has news to give.
      if (error instanceof SyncProblem && error.code === "busy") await this.#download();
      throw error;
    }
    if (!(await this.#download())) return;
    // An offer that fails is made again in the next round, and must not hold up the records.
    await this.#offerLost().catch(() => {});
    const { log, meta } = store;
    const worthRetrying = log.rejected(meta.epoch).filter(({ entry }) => entry.rejection?.under !== this.#edition);
    const setAsideTooSoon = log
      .unconfirmed(meta.epoch)
      .filter((held) => held.entry.rejection?.setAside && this.#awaitsRecovery(held, held.entry.rejection.code));
    await this.#upload([...log.unsent(meta.epoch), ...worthRetrying, ...setAsideTooSoon]);
  }

  get #edition(): string {
    return `${this.store.meta.epoch} ${this.store.setup.revision}`;
  }

  async #offerLost(): Promise<void> {
    const { setup } = this.store;
    const edition = this.#edition;
    if (!setup.kept || this.#offeredUnder === edition) return;
    await this.connection.ask({ method: "POST", path: "/absent", body: offerOf(setup) }, () => true);
    this.#offeredUnder = edition;
  }

  /** A record of a scenario or CCP that the server has lost stays unsent, and so stays on the board. */
  #awaitsRecovery({ action }: HeldRecord, code?: string): boolean {
    const { scenarios, ccps } = this.store.setup;
    if (code === "unknown_ccp") return ccps.some(({ id }) => id === action.ccp);
    return code === "unknown_scenario" && scenarios.some(({ id }) => id === action.scenario);
  }

  async #upload(waiting: HeldRecord[]): Promise<void> {
    for (let first = 0; first < waiting.length && this.store.platform.visible(); first += BATCH) {
      await this.#uploadBatch(waiting.slice(first, first + BATCH));
    }
  }

  async #uploadBatch(batch: HeldRecord[]): Promise<void> {
    const records = batch.map(({ entry: { body, mac } }) => ({ body, mac }));
    const answersAll = ({ results, epoch }: Record<string, unknown>) =>
      typeof epoch === "string" && Array.isArray(results) && results.length === batch.length;
    try {
      await this.#file(
        batch,
        await this.connection.ask<Receipts>({ method: "POST", path: "/records", body: { records } }, answersAll),
      );
    } catch (error) {
      if (!(error instanceof SyncProblem && error.code === "refused")) throw error;
      // The whole request was refused. Halving it finds the record to blame, and lets the others through.
      if (batch.length === 1)
        return this.#file(batch, { epoch: "", results: [{ status: "rejected", message: error.message }] });
      await this.#uploadBatch(batch.slice(0, batch.length >> 1));
      await this.#uploadBatch(batch.slice(batch.length >> 1));
    }
  }

  #file(batch: HeldRecord[], { epoch, results }: Receipts): Promise<void> {
    return this.store.change((change) => {
      for (const [index, { status, message = "The server gave no reason.", code }] of results.entries()) {
        const held = batch[index] as HeldRecord;
        if (status === "accepted" || status === "duplicate") change.amend(held, { epoch, rejection: undefined });
        // Another tab may have seen it come down since this request left.
        else if (status === "rejected" && held.entry.epoch !== change.meta.epoch && !this.#awaitsRecovery(held, code)) {
          change.amend(held, { rejection: { message, code, under: this.#edition } });
        }
      }
    });
  }

  /** Says whether it reached the end of the server's log. */
  async #download(): Promise<boolean> {
    const { store } = this;
    const { platform } = store;
    const isNews = ({ records, cursor, epoch }: Record<string, unknown>) =>
      Array.isArray(records) && records.every(isRecord) && typeof cursor === "string" && typeof epoch === "string";
    while (platform.visible()) {
      const { cursor, identity } = store.meta;
      const path = cursor === null ? "/records" : `/records?after=${encodeURIComponent(cursor)}`;
      const asked = { wall: platform.wallClock(), steady: platform.steadyClock() };
      const news = await this.connection.ask<News>({ method: "GET", path }, isNews);
      const trip = platform.steadyClock() - asked.steady;
      await this.#refreshSetup(news);
      const current = await store.change((change) => {
        // Another tab got there first, and this page may be from before a restore that it has already seen.
        if (change.meta.cursor !== cursor || change.meta.identity.device !== identity.device) return false;
        const leap = change.meta.wallClock - asked.wall - (platform.steadyClock() - asked.steady);
        // If the phone slept or its clock jumped since asking, the reply says nothing of the clock that it has now.
        if (Math.abs(leap) < 1_000 && trip <= LONGEST_USEFUL_TRIP) {
          change.meta.clock = afterServerTime(
            change.meta.clock,
            Math.round(news.now - asked.wall - trip / 2),
            trip / 2,
          );
        }
        this.#takeNews(change, news);
        return true;
      });
      if (current && !news.more) return true;
    }
    return false;
  }

  #takeNews(change: Change, { records, epoch, cursor, more }: News): void {
    const { meta } = change;
    const { log } = this.store;
    for (const { body, mac } of records) {
      const action = actionIn(body);
      if (!action) continue;
      const held = log.find({ body, mac }, action);
      if (!held) change.add({ body, mac, source: "server", epoch, listed: true });
      else change.amend(held, { epoch, listed: true, rejection: undefined });
      for (const other of log.copiesOf(action)) {
        if (other === held) continue;
        // A readmitted secret comes down as its public form. Sending the full record again gets its receipt.
        const readmitted = isWithheld(action) && other.entry.rejection?.code === "revoked";
        if (readmitted) change.amend(other, { rejection: undefined, epoch: undefined });
        else if (other.entry.listed) change.amend(other, { listed: false });
      }
    }
    const quiet = !more && change.entries.size === 0 && epoch === meta.epoch;
    meta.owing = !quiet || log.unsent(epoch).length > 0;
    Object.assign(meta, { epoch, cursor, revoked: false });
    if (more) return;
    meta.syncedAt = meta.wallClock + meta.clock.offset;
    this.#dropUnvouchedForms(change, meta.syncedAt);
  }

  /** A withheld form cannot be sent up to be checked, so one that the server never confirms must lapse. */
  #dropUnvouchedForms(change: Change, now: number): void {
    const { log } = this.store;
    const rejection = { message: "The server never had this record.", under: this.#edition, setAside: true };
    for (const held of log.unconfirmed(change.meta.epoch)) {
      if (held.entry.epoch !== undefined || !isWithheld(held.action) || !held.stands) continue;
      const lapsed = Math.abs(now - parseTime(held.action.at)) > FORM_LAPSES_AFTER;
      if (lapsed && !change.entries.has(held.position)) change.amend(held, { rejection });
    }
  }

  async #refreshSetup({ epoch, revision }: News): Promise<void> {
    const { store } = this;
    const origin = store.meta.setupOrigin;
    if (origin.direct && origin.epoch === epoch && store.setup.revision === revision) return;
    const setup = await this.connection.setup();
    await store.change((change) => {
      change.setup = setup;
      change.meta.setupOrigin = { epoch, at: store.time.now(), direct: true };
    });
  }
}
