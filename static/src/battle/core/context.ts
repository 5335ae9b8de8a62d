/** One action's turn in the replay, and the two ways in which it can be flagged. */

import { type Decisions, decisionKey, type Entry } from "../log";
import { type Code, EJECTED_UNDER, UNWORDED } from "../objections";
import type { Action } from "./actions";
import { type Clock, startClock } from "./clocks";
import type { Setup } from "./setup";
import type { Conflict, State } from "./state";
import { nameOf, type Subject } from "./subjects";

type Words = Record<string, string | number>;

export class Turn {
  readonly id: string;
  readonly at: number;
  readonly action: Action;
  readonly device: string | null;

  constructor(
    readonly setup: Setup,
    readonly state: State,
    readonly decisions: Decisions,
    entry: Entry,
  ) {
    this.id = entry.id;
    this.at = entry.at;
    this.action = entry.action;
    this.device = entry.action.device ?? null;
  }

  number(setting: string): number {
    return Number(this.state.numbers[setting]);
  }

  count(field: string): number {
    return Number(this.action[field] ?? 0);
  }

  text<T extends string = string>(field: string): T {
    return this.action[field] as T;
  }

  optional<T extends string = string>(field: string): T | null {
    return (this.action[field] as T | undefined) ?? null;
  }

  list<T = string>(field: string): T[] {
    return (this.action[field] as T[] | undefined) ?? [];
  }

  /** The minefield, lane, gun or the like whose id a field gives. */
  named<T extends { id: string }>(field: string, things: T[]): T | undefined {
    const id = this.optional(field)?.toLowerCase();
    return things.find((thing) => thing.id === id);
  }

  clock(length: number): Clock {
    return startClock(this.state.pauses, this.at, length);
  }

  /** Whether an objection, if there is one, stops the action. It is then listed, unless a referee dismissed it. */
  stoppedBy(code: Code | null, subject: Subject | null = null, words: Words = {}): boolean {
    if (code === null) return false;
    const decision = this.decisions.get(decisionKey(this.id));
    if (this.setup.objections[code]?.can_stand && (decision === "stand" || this.action.override != null)) return false;
    if (decision === undefined) this.state.conflicts.push(this.flag(code, subject, words));
    return true;
  }

  notify(notice: Conflict): void {
    if (!this.decisions.has(decisionKey(notice.action, notice.code))) this.state.notices.push(notice);
  }

  flag(code: Code, subject: Subject | null, words: Words = {}): Conflict {
    const { rule, message, next, can_stand } = this.setup.objections[code] ?? UNWORDED;
    const all: Words = subject ? { ...words, name: nameOf(subject) } : words;
    const fill = (template: string) => template.replace(/\{(\w+)\}/g, (_, gap) => String(all[gap]));
    return {
      action: this.id,
      code,
      rule: (subject?.status === "removed" && EJECTED_UNDER[subject.reason ?? ""]) || rule,
      message: fill(message),
      next: fill(next),
      can_stand,
      at: this.at,
      device: this.device,
      subject: subject?.id ?? null,
      against: subject?.cause ?? null,
      against_device: subject?.cause_device ?? null,
      ccp: this.optional("ccp"),
    };
  }
}
