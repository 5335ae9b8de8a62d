/** Replays from a checkpoint that trails the present, and from the start when a record lands behind it. */

import { parseTime } from "../fields/times";
import { MINUTE } from "../lib/time";
import {
  type Action,
  copyState,
  type Decisions,
  declarationOf,
  planOf,
  type Setup,
  type State,
  type Subject,
  type TimedAction,
} from "./core";
import { inOrder, readLog } from "./log";
import { advanceClocks, initialState, replay, scenarioLog } from "./replay";
import { buildAliases } from "./roster";

/** The file's name holds a hash of all the code that it imports, so phones drop what another release saved. */
const RELEASE = import.meta.url;
/** The checkpoint trails by one to two of these, so an undo or a backdated arrival seldom lands behind it. */
const INTERVAL = 5 * MINUTE;

/** What has been read from the log, apart from the state itself. */
interface Reading {
  /** The corrections that hold for all time. */
  links: readonly Action[];
  decisions: [key: string, decision: string][];
  /** A hash of the clocks that are carried over, if any record carries them. */
  carried?: number;
  /** The targets of every undo, which may come before the action itself. */
  undone: string[];
  /** The sum of the hashes of the entries that are in the state. */
  replayed: number;
  /** The entries that are not, in order. */
  tail: TimedAction[];
}

/** A log that only ever grows. An array will do. */
export interface GrowingLog {
  length: number;
  slice(from: number): readonly Action[];
}

/** Plain JSON. It holds enough that a cold start need not read the log behind it. */
export interface Checkpoint {
  setup: string;
  /** How much of the log had been read. */
  length: number;
  reading: Reading;
  state: Omit<State, "aliases" | "subjects"> & { subjects: Subject[] };
}

export class Replayer {
  private readonly setupHash: string;
  private length = 0;
  private reading: Reading = { links: [], decisions: [], undone: [], replayed: 0, tail: [] };
  private decisions: Decisions = new Map();
  private base: State | null = null;

  constructor(
    private readonly setup: Setup,
    private readonly scenarioId: string,
    /** It is used up: the replay goes on in its objects. */
    private saved?: Checkpoint | null,
  ) {
    const { event, sides, ccps, people, vehicles, spares, scenarios } = setup;
    const plan = planOf(setup, scenarioId);
    const inputs = JSON.stringify([event.timezone, sides, ccps, people, vehicles, spares, scenarios, plan]);
    this.setupHash = `${RELEASE} ${fnv1a(inputs, 0)}`;
  }

  /** Equal to `stateAt` of replay.ts, if `log` begins with the log of the last call and of the checkpoint. */
  stateAt(log: GrowingLog, at: number): State {
    if (this.saved?.setup === this.setupHash && this.saved.length <= log.length) this.resume(this.saved);
    this.saved = null;
    const usable = this.base && this.base.at <= at ? this.base : null;
    const base = usable && this.append(log.slice(this.length), usable) ? usable : this.read(log.slice(0), usable);
    Object.assign(this, { base, length: log.length });
    this.advance(base, (Math.floor(at / INTERVAL) - 1) * INTERVAL);
    const state = copyState(base);
    replay(this.setup, state, this.decisions, this.reading.tail, at);
    return advanceClocks(state);
  }

  save(): Checkpoint | null {
    if (!this.base) return this.saved ?? null;
    const { aliases: _, subjects, ...rest } = copyState(this.base);
    return {
      setup: this.setupHash,
      length: this.length,
      reading: this.reading,
      state: { ...rest, subjects: [...subjects.values()] },
    };
  }

  private resume({ length, reading, state }: Checkpoint): void {
    const subjects = new Map(state.subjects.map((subject) => [subject.id, subject]));
    this.base = { ...state, subjects, aliases: buildAliases(this.setup, reading.links) };
    this.reading = reading;
    this.decisions = new Map(reading.decisions);
    this.length = length;
  }

  /** The usual case: the new records correct nothing, and fall after the checkpoint. */
  private append(added: readonly Action[], base: State): boolean {
    const { reading } = this;
    const changesThePast = ({ kind, scenario }: Action) =>
      declarationOf(kind)?.retroactive ||
      kind === "clocks_carried" ||
      (reading.carried && scenario !== this.scenarioId);
    if (added.some(changesThePast)) return false;
    const { entries, registrations } = readLog(added, this.scenarioId);
    // A registration from before a link may put that link beyond its author's role.
    const [lastLink, first] = [reading.links.at(-1), registrations[0]];
    if (lastLink && first && parseTime(first.at) <= parseTime(lastLink.at)) return false;
    if (entries.some(({ id, at }) => at <= base.at || reading.undone.includes(id))) return false;
    if (entries.length) this.reading = { ...reading, tail: [...reading.tail, ...entries].sort(inOrder) };
    return true;
  }

  /** Reads the whole log. Gives back `earlier` if nothing behind it has changed, else the state at the start. */
  private read(actions: readonly Action[], earlier: State | null): State {
    const { entries, registrations, decisions, carried } = scenarioLog(this.setup, actions, this.scenarioId);
    const aliases = buildAliases(this.setup, registrations);
    const corrections = {
      links: aliases.links,
      decisions: [...decisions].sort(),
      carried: carried && fnv1a(JSON.stringify(carried), 0) + 1,
    };
    const before = this.reading;
    const stands =
      earlier !== null &&
      JSON.stringify(corrections) ===
        JSON.stringify({ links: before.links, decisions: before.decisions, carried: before.carried }) &&
      sumOfHashes(entries, earlier.at) === before.replayed;
    const base = stands ? earlier : initialState(this.setup, this.scenarioId, aliases);
    this.decisions = decisions;
    this.reading = {
      ...corrections,
      undone: actions.filter(({ kind }) => kind === "undone").map(({ action }) => String(action).toLowerCase()),
      replayed: stands ? before.replayed : 0,
      tail: entries.filter((entry) => entry.at > base.at).sort(inOrder),
    };
    return base;
  }

  private advance(base: State, horizon: number): void {
    if (base.at >= horizon) return;
    const { tail, replayed } = this.reading;
    replay(this.setup, base, this.decisions, tail, horizon);
    const later = tail.filter((entry) => entry.at > horizon);
    this.reading = { ...this.reading, replayed: replayed + sumOfHashes(tail, horizon), tail: later };
  }
}

/** A sum, so that it needs no sorting. An id ends in its random part. */
function sumOfHashes(entries: readonly TimedAction[], until: number): number {
  return entries.reduce((sum, { at, id }) => (at > until ? sum : sum + fnv1a(id.slice(-8), at)), 0);
}

/** It guards against accidents only. */
function fnv1a(text: string, salt: number): number {
  let hash = 0x811c9dc5 ^ salt;
  for (let place = 0; place < text.length; place++) hash = Math.imul(hash ^ text.charCodeAt(place), 0x01000193);
  return hash >>> 0;
}
