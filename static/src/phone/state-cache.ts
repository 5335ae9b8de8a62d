import { Replayer } from "../battle/checkpoint";
import type { State } from "../battle/core/state";
import { keysOf } from "./storage/database";
import type { EventStore } from "./storage/event-store";

const SAVE_AFTER = 8_000;
/** Replaying fewer actions than this is quicker than storing a checkpoint. */
const WORTH_SAVING = 200;
/** A checkpoint trails the present, so it can move on although no action has come. */
const RESAVE_EVERY = 10 * 60_000;

/** Each scenario's state, replayed from a stored checkpoint. A checkpoint is only a short cut, and may be lost. */
export class StateCache {
  readonly #replayers = new Map<string, { replayer: Replayer; setup: object; fallen: string }>();
  readonly #lastSaved = new Map<string, { length: number; at: number }>();
  #cancelSave: (() => void) | null = null;

  private constructor(
    private readonly store: EventStore,
    private readonly stored: Map<string, string>,
  ) {}

  static async open(store: EventStore): Promise<StateCache> {
    const { store: checkpoints } = store.database.transaction("checkpoints");
    const range = keysOf(store.event);
    const [keys, texts] = await Promise.all([checkpoints.getAllKeys(range), checkpoints.getAll(range)]);
    return new StateCache(store, new Map(keys.map(([, scenario], index) => [scenario, texts[index] as string])));
  }

  stateNow(scenario: string): State {
    const { setup, log, time } = this.store;
    let current = this.#replayers.get(scenario);
    if (current?.setup !== setup || current.fallen !== log.fallen) {
      current = { replayer: this.#resume(scenario), setup, fallen: log.fallen };
      this.#replayers.set(scenario, current);
      this.#lastSaved.delete(scenario);
    }
    if (this.#isStale(scenario)) this.#cancelSave ??= this.store.platform.after(SAVE_AFTER, () => void this.save());
    return current.replayer.stateAt(log, time.now());
  }

  async save(): Promise<void> {
    const { database, event, log, platform, shortOfRoom } = this.store;
    this.close();
    if (shortOfRoom || !platform.visible()) return;
    for (const [scenario, { replayer, fallen }] of this.#replayers) {
      if (!this.#isStale(scenario)) continue;
      const text = JSON.stringify({ fallen, checkpoint: replayer.save() });
      this.stored.set(scenario, text);
      this.#lastSaved.set(scenario, { length: log.length, at: platform.steadyClock() });
      await database.put("checkpoints", text, [event, scenario]).catch(() => {});
    }
  }

  close(): void {
    this.#cancelSave?.();
    this.#cancelSave = null;
  }

  #isStale(scenario: string): boolean {
    const { log, platform } = this.store;
    const { length = 0, at = Infinity } = this.#lastSaved.get(scenario) ?? {};
    return log.length - length >= WORTH_SAVING || platform.steadyClock() - at >= RESAVE_EVERY;
  }

  #resume(scenario: string): Replayer {
    const { setup, log } = this.store;
    const saved = JSON.parse(this.stored.get(scenario) ?? "{}");
    // A record that has been rejected or replaced may be anywhere behind the checkpoint.
    return new Replayer(setup, scenario, saved.fallen === log.fallen ? saved.checkpoint : null);
  }
}
