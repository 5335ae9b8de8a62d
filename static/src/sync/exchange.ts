import type { Setup } from "../battle/setup";
import { afterServerTime } from "./clock";
import type { Held } from "./log";
import type { Change, Notebook } from "./notebook";
import { actionIn, isObject, isRecord, type SignedRecord } from "./records";
import { type Call, notTheServer, Problem, Server } from "./server";

/** Small enough to cross a link that only holds for a few seconds. */
const BATCH = 200;
/** A slower reply says too little about the server's time. */
const LONGEST_USEFUL_TRIP = 10_000;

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

export const isSetupOf = (event: string) => (reply: Record<string, unknown>) =>
  isObject(reply.event) && reply.event.id === event;

/** A notebook's dealings with the server. Every step is safe to lose, repeat or cut short. */
export class Exchange {
  readonly #server: Server;

  constructor(private readonly notebook: Notebook) {
    this.#server = new Server(notebook.platform);
  }

  /** Uploads, then downloads. What a restored server may have lost goes last, once it is known what it has. */
  async round(): Promise<void> {
    const { notebook } = this;
    const fresh = notebook.log.unsent(notebook.cover.epoch).filter(({ entry }) => entry.epoch === undefined);
    try {
      await this.#upload(fresh);
    } catch (error) {
      // A server with a full disk still has news to give.
      if (error instanceof Problem && error.code === "busy") await this.#download();
      throw error;
    }
    if (!(await this.#download())) return;
    const { log, cover, setup } = notebook;
    const worthRetrying = log.rejected(cover.epoch).filter(({ entry }) => entry.rejection?.revision !== setup.revision);
    await this.#upload([...log.unsent(cover.epoch), ...worthRetrying]);
  }

  async report(readiness: object): Promise<void> {
    await this.#ask({ method: "PUT", path: "/readiness", body: readiness }, () => true);
  }

  async #upload(waiting: Held[]): Promise<void> {
    for (let first = 0; first < waiting.length && this.notebook.platform.visible(); first += BATCH) {
      await this.#uploadBatch(waiting.slice(first, first + BATCH));
    }
  }

  async #uploadBatch(batch: Held[]): Promise<void> {
    const records = batch.map(({ entry: { body, mac } }) => ({ body, mac }));
    const answersAll = ({ results, epoch }: Record<string, unknown>) =>
      typeof epoch === "string" && Array.isArray(results) && results.length === batch.length;
    try {
      await this.#file(
        batch,
        await this.#ask<Receipts>({ method: "POST", path: "/records", body: { records } }, answersAll),
      );
    } catch (error) {
      if (!(error instanceof Problem && error.code === "refused")) throw error;
      // The whole request was refused. Halving it finds the record to blame, and lets the others through.
      if (batch.length === 1)
        return this.#file(batch, { epoch: "", results: [{ status: "rejected", message: error.message }] });
      await this.#uploadBatch(batch.slice(0, batch.length >> 1));
      await this.#uploadBatch(batch.slice(batch.length >> 1));
    }
  }

  #file(batch: Held[], { epoch, results }: Receipts): Promise<void> {
    return this.notebook.change((change) => {
      for (const [index, { status, message = "The server gave no reason.", code }] of results.entries()) {
        const held = batch[index] as Held;
        if (status === "accepted" || status === "duplicate") change.amend(held, { epoch, rejection: undefined });
        // Another tab may have seen it come down since this request left.
        else if (status === "rejected" && held.entry.epoch !== change.cover.epoch) {
          change.amend(held, { rejection: { message, code, revision: this.notebook.setup.revision } });
        }
      }
    });
  }

  /** Says whether it reached the end of the server's log. */
  async #download(): Promise<boolean> {
    const { notebook } = this;
    const isNews = ({ records, cursor, epoch }: Record<string, unknown>) =>
      Array.isArray(records) && records.every(isRecord) && typeof cursor === "string" && typeof epoch === "string";
    while (notebook.platform.visible()) {
      const { cursor, identity } = notebook.cover;
      const path = cursor === null ? "/records" : `/records?after=${encodeURIComponent(cursor)}`;
      const asked = notebook.time.read().wallClock;
      const news = await this.#ask<News>({ method: "GET", path }, isNews);
      const answered = notebook.time.read().wallClock;
      const trip = answered - asked;
      await this.#refreshSetup(news);
      const current = await notebook.change((change) => {
        // Another tab got there first, and this page may be from before a restore that it has already seen.
        if (change.cover.cursor !== cursor || change.cover.identity.device !== identity.device) return false;
        if (trip >= 0 && trip <= LONGEST_USEFUL_TRIP) {
          change.cover.clock = afterServerTime(
            change.cover.clock,
            Math.round(news.now - answered + trip / 2),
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
    const { cover } = change;
    for (const { body, mac } of records) {
      const action = actionIn(body);
      if (!action) continue;
      const held = this.notebook.log.find({ body, mac }, action);
      if (!held) change.add({ body, mac, source: "server", epoch });
      else if (held.entry.epoch !== epoch || held.entry.rejection) change.amend(held, { epoch, rejection: undefined });
    }
    const quiet = !more && change.entries.size === 0 && epoch === cover.epoch;
    cover.owing = !quiet || this.notebook.log.unsent(epoch).length > 0;
    Object.assign(cover, { epoch, cursor, revoked: false });
    if (!more) cover.syncedAt = cover.wallClock + cover.clock.offset;
  }

  async #refreshSetup({ epoch, revision }: News): Promise<void> {
    const { notebook } = this;
    const origin = notebook.cover.setupOrigin;
    if (origin.direct && origin.epoch === epoch && notebook.setup.revision === revision) return;
    const setup = await this.#askAsThisPhone<Setup>({ method: "GET", path: "/setup" }, isSetupOf(notebook.event));
    await notebook.change((change) => {
      change.setup = setup;
      change.cover.eventName = setup.event.name;
      change.cover.setupOrigin = { epoch, at: notebook.time.now(), direct: true };
    });
  }

  #ask<Reply>(call: Call, wellFormed: (reply: Record<string, unknown>) => boolean): Promise<Reply> {
    return this.#askAsThisPhone(call, (reply) => reply.event === this.notebook.event && wellFormed(reply));
  }

  /** A spare phone has no token, and a restored server may have forgotten one. The phone's key gets it another. */
  async #askAsThisPhone<Reply>(call: Call, genuine: (reply: Record<string, unknown>) => boolean): Promise<Reply> {
    const { notebook } = this;
    const root = `/events/${encodeURIComponent(notebook.event)}`;
    const askWith = (token: string) => this.#server.ask<Reply>({ ...call, path: root + call.path, token }, genuine);
    const { token, key, identity } = notebook.cover;
    try {
      if (token !== null) return await askWith(token);
    } catch (error) {
      if (!(error instanceof Problem && error.code === "unknown_token")) throw error;
    }
    const body = { device: identity.device, key, name: identity.name || undefined };
    const granted = await this.#server
      .ask<{ token: string }>(
        { method: "POST", path: `${root}/tokens`, body },
        (reply) => reply.event === notebook.event,
      )
      .catch((error: Problem) => {
        const stranger = ["unknown_token", "unknown_event", "refused"].includes(error.code);
        throw stranger
          ? new Problem("unknown_event", `This server does not know this phone or its event. ${error.message}`)
          : error;
      });
    if (typeof granted.token !== "string") throw notTheServer();
    await notebook.change(({ cover }) => {
      if (cover.identity.device === identity.device) cover.token = granted.token;
    });
    return askWith(granted.token);
  }
}
