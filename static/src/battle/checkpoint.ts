/** Replays from a checkpoint that trails the present, and from the start when a record lands behind it. */

import type { Action } from "./actions";
import { buildDirectory } from "./directory";
import { type Decisions, type Entry, inOrder, readLog } from "./log";
import { openingState, readTheClocks, replay } from "./replay";
import type { Setup } from "./setup";
import { copyState, type State } from "./state";
import type { Subject } from "./subjects";
import { MINUTE } from "./times";

/** The file's name holds a hash of all the code that it imports, so phones drop what another release saved. */
const RELEASE = import.meta.url;
/** The checkpoint trails by one to two of these, so an undo or a backdated arrival seldom lands behind it. */
const STRIDE = 5 * MINUTE;
const RETROACTIVE = ["undone", "settled", "linked", "tag_replaced"];

/** What has been read from the log, apart from the state itself. */
interface Reading {
  /** The corrections that hold for all time. */
  links: Action[];
  decisions: [key: string, decision: string][];
  /** The targets of every undo, which may come before the action itself. */
  undone: string[];
  /** The sum of the marks of the entries that are in the state. */
  replayed: number;
  /** The entries that are not, in order. */
  tail: Entry[];
}

/** Plain JSON. It holds enough that a cold start need not read the log behind it. */
export interface Checkpoint {
  setup: string;
  log: { length: number; mark: number };
  reading: Reading;
  state: Omit<State, "directory" | "subjects"> & { subjects: Subject[] };
}

export class Replayer {
  private readonly setupMark: string;
  private actions: readonly Action[] = [];
  private length = 0;
  private reading: Reading = { links: [], decisions: [], undone: [], replayed: 0, tail: [] };
  private decisions: Decisions = new Map();
  private base: State | null = null;

  constructor(
    private readonly setup: Setup,
    private readonly scenarioId: string,
    private saved?: Checkpoint | null,
  ) {
    const { event, sides, ccps, people, vehicles, spares, scenarios, kinds } = setup;
    const scenario = scenarios.find(({ id }) => id === scenarioId);
    const grounds = JSON.stringify([event.timezone, sides, ccps, people, vehicles, spares, scenario, kinds]);
    this.setupMark = `${RELEASE} ${mark(grounds, 0, 0)}`;
  }

  /** Equal to `stateAt` of replay.ts. Cheapest when `actions` begins with those of the last call. */
  stateAt(actions: readonly Action[], at: number): State {
    if (this.saved?.setup === this.setupMark) this.resume(this.saved, actions);
    this.saved = null;
    const usable = this.base && this.base.at <= at ? this.base : null;
    const base = usable && this.append(actions, usable) ? usable : this.read(actions, usable);
    Object.assign(this, { base, actions, length: actions.length });
    this.moveOn(base, (Math.floor(at / STRIDE) - 1) * STRIDE);
    const state = copyState(base);
    replay(this.setup, state, this.decisions, this.reading.tail, at);
    return readTheClocks(state);
  }

  save(): Checkpoint | null {
    if (!this.base) return this.saved ?? null;
    const { directory: _, subjects, ...rest } = copyState(this.base);
    return {
      setup: this.setupMark,
      log: { length: this.length, mark: markOfFirst(this.actions, this.length) },
      reading: this.reading,
      state: { ...rest, subjects: [...subjects.values()] },
    };
  }

  private resume({ log, reading, state }: Checkpoint, actions: readonly Action[]): void {
    const subjects = new Map(state.subjects.map((subject) => [subject.id, subject]));
    this.base = copyState({ ...state, subjects, directory: buildDirectory(this.setup, reading.links) });
    this.reading = reading;
    this.decisions = new Map(reading.decisions);
    const sameLog = log.length <= actions.length && markOfFirst(actions, log.length) === log.mark;
    Object.assign(this, { actions, length: sameLog ? log.length : Infinity });
  }

  /** The usual case: the log has only grown, by records that correct nothing and fall after the checkpoint. */
  private append(actions: readonly Action[], base: State): boolean {
    const { reading, length } = this;
    if (actions.length < length) return false;
    if (actions !== this.actions && this.actions.some((action, place) => action !== actions[place])) return false;
    const added = actions.slice(length);
    if (added.some(({ kind }) => RETROACTIVE.includes(kind))) return false;
    const { entries } = readLog(this.setup.kinds, added, this.scenarioId);
    if (entries.some(({ id, at }) => at <= base.at || reading.undone.includes(id))) return false;
    if (entries.length) this.reading = { ...reading, tail: [...reading.tail, ...entries].sort(inOrder) };
    return true;
  }

  /** Reads the whole log. Gives back `earlier` if nothing behind it has changed, else the state at the start. */
  private read(actions: readonly Action[], earlier: State | null): State {
    const { entries, links, decisions } = readLog(this.setup.kinds, actions, this.scenarioId);
    const corrections = { links: links.map(({ action }) => action), decisions: [...decisions].sort() };
    const before = this.reading;
    const stands =
      earlier !== null &&
      JSON.stringify(corrections) === JSON.stringify({ links: before.links, decisions: before.decisions }) &&
      sumOfMarks(entries, earlier.at) === before.replayed;
    const base = stands
      ? earlier
      : openingState(this.setup, this.scenarioId, buildDirectory(this.setup, corrections.links));
    this.decisions = decisions;
    this.reading = {
      ...corrections,
      undone: actions.filter(({ kind }) => kind === "undone").map(({ action }) => String(action).toLowerCase()),
      replayed: stands ? before.replayed : 0,
      tail: entries.filter((entry) => entry.at > base.at).sort(inOrder),
    };
    return base;
  }

  private moveOn(base: State, horizon: number): void {
    if (base.at >= horizon) return;
    const { tail, replayed } = this.reading;
    replay(this.setup, base, this.decisions, tail, horizon);
    const later = tail.filter((entry) => entry.at > horizon);
    this.reading = { ...this.reading, replayed: replayed + sumOfMarks(tail, horizon), tail: later };
  }
}

/** A sum, so that it needs no sorting. */
function sumOfMarks(entries: readonly Entry[], until: number): number {
  return entries.reduce((sum, { at, action }) => (at > until ? sum : sum + markOf(action, at)), 0);
}

function markOfFirst(actions: readonly Action[], length: number): number {
  let hash = 0;
  for (let place = 0; place < length; place++) hash = markOf(actions[place] as Action, hash);
  return hash;
}

/** An id ends in its random part. A public form counts apart from the full record that replaces it. */
function markOf({ id, withheld }: Action, salt: number): number {
  return mark(id, Math.max(0, id.length - 8), salt + Number(withheld ?? 0));
}

/** FNV-1a. It guards against accidents only. */
function mark(text: string, from: number, salt: number): number {
  let hash = 0x811c9dc5 ^ salt;
  for (let place = from; place < text.length; place++) hash = Math.imul(hash ^ text.charCodeAt(place), 0x01000193);
  return hash >>> 0;
}
