import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex } from "@noble/hashes/utils.js";
import type { EventStore } from "../storage/event-store";
import { deleteMapPicture, readMapPicture, saveMapPicture } from "../storage/map-pictures";
import type { Connection } from "./connection";

/** The picture shares a weak link with the records, so a failed download is not tried again at once. */
const RETRY_AFTER = 30_000;

/** Keeps the stored picture the same as the setup's map. It is fetched once for each version. */
export class MapDownload {
  #running = false;
  #failedAt = -Infinity;
  /** The version that is known to be stored. `meta.mapVersion` may be wrong if the browser has cleared the picture. */
  #checked: string | undefined;

  constructor(
    private readonly store: EventStore,
    private readonly connection: Connection,
  ) {}

  /** Never fails. A sync does not wait for it. */
  async run(): Promise<void> {
    const { platform, setup, meta } = this.store;
    const wanted = setup.map?.version;
    const upToDate = wanted === this.#checked && wanted === meta.mapVersion;
    if (upToDate || this.#running || platform.steadyClock() - this.#failedAt < RETRY_AFTER) return;
    this.#running = true;
    await this.#update(wanted).catch(() => {
      this.#failedAt = platform.steadyClock();
    });
    this.#running = false;
  }

  async #update(wanted: string | undefined): Promise<void> {
    const { platform, event } = this.store;
    const held = (await readMapPicture(platform, event))?.version;
    await this.#note(held);
    if (held === wanted) return;
    if (wanted === undefined) await deleteMapPicture(platform, event);
    // What room is left is for records.
    else if (this.store.lowOnStorage) throw new Error("There is no room for the map.");
    else {
      const { type, bytes } = await this.connection.download("/map");
      const version = bytesToHex(sha256(new Uint8Array(bytes))).slice(0, wanted.length);
      if (version !== wanted) throw new Error("That is a login page, or the map has just been replaced.");
      await saveMapPicture(platform, event, { version, type, bytes });
    }
    await this.#note(wanted);
  }

  async #note(mapVersion: string | undefined): Promise<void> {
    if (mapVersion !== this.store.meta.mapVersion)
      await this.store.change(({ meta }) => Object.assign(meta, { mapVersion }));
    this.#checked = mapVersion;
  }
}
