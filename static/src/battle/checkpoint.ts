/** Replays from a checkpoint that trails the present, and from the start when a record lands behind it. */

import type { Action } from "./actions";
import { type Decisions, type Entry, inOrder, readLog } from "./log";
import { directoryOf, openingState, readTheClocks, replay } from "./replay";
import type { Setup } from "./setup";
import { copyState, type Directory, type State } from "./state";
import type { Subject } from "./subjects";
import { MINUTE } from "./times";

/** The file's name holds a hash of all the code that it imports, so phones drop what another release saved. */
const RELEASE = import.meta.url;
/** The checkpoint trails by one to two of these, so an undo or a backdated arrival seldom lands behind it. */
const STRIDE = 5 * MINUTE;
const RETROACTIVE = ["undone", "settled", "linked", "tag_replaced"];

/** Plain JSON. */
export interface Checkpoint {
  /** Marks of everything that the state rests on: the setup and corrections, and the actions up to its time. */
  grounds: string;
  actions: string;
  state: Omit<State, "directory" | "subjects"> & { subjects: Subject[] };
}

export class Replayer {
  private readonly setupMark: number;
  private actions: readonly Action[] = [];
  private length = 0;
  private entries: Entry[] = [];
  private decisions: Decisions = new Map();
  /** The targets of every undo, which may come before the action itself. */
  private undone = new Set<string>();
  private grounds = "";
  private directory: Directory = { ids: new Map(), numbers: new Map() };
  private base: State | null = null;
  private baseMark = "";
  /** The entries after the base, in order. */
  private tail: Entry[] = [];

  constructor(
    private readonly setup: Setup,
    private readonly scenarioId: string,
    private saved?: Checkpoint | null,
  ) {
    const { event, sides, ccps, people, vehicles, spares, scenarios, kinds } = setup;
    const scenario = scenarios.find(({ id }) => id === scenarioId);
    this.setupMark = mark(JSON.stringify([event.timezone, sides, ccps, people, vehicles, spares, scenario, kinds]));
  }

  /** Equal to `stateAt` of replay.ts. Cheapest when `actions` is the array of the last call. */
  stateAt(actions: readonly Action[], at: number): State {
    if (!this.append(actions)) this.read(actions);
    this.actions = actions;
    this.length = actions.length;
    const base = this.baseFor(at);
    const state = copyState(base);
    replay(this.setup, state, this.decisions, this.tail, at);
    return readTheClocks(state);
  }

  save(): Checkpoint | null {
    if (!this.base) return this.saved ?? null;
    const { directory: _, subjects, ...rest } = copyState(this.base);
    return { grounds: this.grounds, actions: this.baseMark, state: { ...rest, subjects: [...subjects.values()] } };
  }

  /** The usual case: the log has only grown, by records that correct nothing and fall after the checkpoint. */
  private append(actions: readonly Action[]): boolean {
    const { base, length } = this;
    if (!base || actions.length < length) return false;
    if (actions !== this.actions && this.actions.some((action, place) => action !== actions[place])) return false;
    const added = actions.slice(length);
    if (added.some(({ kind }) => RETROACTIVE.includes(kind))) return false;
    const { entries } = readLog(this.setup.kinds, added, this.scenarioId);
    if (entries.some(({ id, at }) => at <= base.at || this.undone.has(id))) return false;
    for (const entry of entries) this.entries.push(entry);
    if (entries.length) this.tail = [...this.tail, ...entries].sort(inOrder);
    return true;
  }

  private read(actions: readonly Action[]): void {
    const log = readLog(this.setup.kinds, actions, this.scenarioId);
    const corrections = JSON.stringify([log.links.map(({ id }) => id), [...log.decisions].sort()]);
    const grounds = `${RELEASE} ${this.setupMark} ${mark(corrections)}`;
    if (grounds !== this.grounds) {
      this.directory = directoryOf(this.setup, log);
      this.base = null;
    }
    this.undone = new Set(
      actions.filter(({ kind }) => kind === "undone").map(({ action }) => String(action).toLowerCase()),
    );
    Object.assign(this, { entries: log.entries, decisions: log.decisions, grounds });
    if (this.saved?.grounds === grounds) this.resume(this.saved);
    this.saved = null;
    if (this.base && this.markUpTo(this.base.at) !== this.baseMark) this.base = null;
    if (this.base) this.findTail(this.base);
  }

  private resume({ state, actions }: Checkpoint): void {
    const subjects = new Map(state.subjects.map((subject) => [subject.id, subject]));
    this.base = copyState({ ...state, subjects, directory: this.directory });
    this.baseMark = actions;
  }

  private baseFor(at: number): State {
    if (!this.base || this.base.at > at) {
      this.base = openingState(this.setup, this.scenarioId, this.directory);
      this.findTail(this.base);
    }
    const horizon = (Math.floor(at / STRIDE) - 1) * STRIDE;
    if (this.base.at < horizon) {
      replay(this.setup, this.base, this.decisions, this.tail, horizon);
      this.tail = this.tail.filter((entry) => entry.at > horizon);
      this.baseMark = this.markUpTo(horizon);
    }
    return this.base;
  }

  private findTail(base: State): void {
    this.tail = this.entries.filter((entry) => entry.at > base.at).sort(inOrder);
  }

  /** A sum, so that it needs no sorting. A public form counts apart from the full record that replaces it. */
  private markUpTo(at: number): string {
    let [count, sum] = [0, 0];
    for (const entry of this.entries) {
      if (entry.at > at) continue;
      // An id ends in its random part, and hashing all of 20,000 ids shows in a cold start.
      entry.mark ||= mark(entry.id.slice(-8), entry.at + Number(entry.action.withheld ?? 0));
      count += 1;
      sum += entry.mark;
    }
    return `${count} ${sum}`;
  }
}

/** FNV-1a. It guards against accidents only. */
function mark(text: string, salt = 0): number {
  let hash = 0x811c9dc5 ^ salt;
  for (let place = 0; place < text.length; place++) hash = Math.imul(hash ^ text.charCodeAt(place), 0x01000193);
  return hash >>> 0;
}
