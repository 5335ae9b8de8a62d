/** What an effect is given: the action, the state, and the means to raise a conflict or a notice. */

import type { Kind, ObjectionCode } from "../../generated/actions";
import type { Conflict } from "../../generated/state";
import { type Clock, EJECTED_UNDER, type Subject } from "../../generated/state";
import { cite } from "../../rules/house-rules";
import { inUnits } from "../../rules/units";
import type { Action, TimedAction } from "./actions";
import { startClock } from "./clocks";
import type { Objection, Setup } from "./setup";
import type { State } from "./state";
import { nameOf } from "./subjects";

type Words = Record<string, string | number>;
export type SubjectEffect = (context: Context, subject: Subject) => void;
/** A referee's "stand" or "dismiss", by `decisionKey`. */
export type Decisions = ReadonlyMap<string, string>;

/** An app can be newer than the setup that it holds, until it next meets the server. */
const UNWORDED: Objection = {
  rule: "I.0",
  message: "The rules forbid this.",
  next: "Ask a referee.",
  can_stand: false,
};

export function decisionKey(action: string, notice?: string | null): string {
  return `${action.toLowerCase()} ${notice ?? ""}`;
}

export class Context<out K extends Kind = Kind> {
  readonly id: string;
  readonly at: number;
  readonly action: Action & { kind: K };
  readonly device: string | null;

  constructor(
    readonly setup: Setup,
    readonly state: State,
    readonly statusHooks: readonly SubjectEffect[],
    readonly decisions: Decisions,
    timed: TimedAction & { action: { kind: K } },
  ) {
    this.id = timed.id;
    this.at = timed.at;
    this.action = timed.action;
    this.device = timed.action.device ?? null;
  }

  get duringPlay(): boolean {
    return this.state.starts_at <= this.at && this.state.ended_at === null;
  }

  number(setting: string): number {
    return Number(this.state.numbers[setting]);
  }

  clock(length: number): Clock {
    return startClock(this.state.pauses, this.at, length);
  }

  /** Whether an objection, if there is one, stops the action. It is then listed, unless a referee dismissed it. */
  stoppedBy(code: ObjectionCode | null, subject: Subject | null = null, words: Words = {}): boolean {
    if (code === null) return false;
    const decision = this.decisions.get(decisionKey(this.id));
    if (this.setup.objections[code]?.can_stand && (decision === "stand" || this.action.override != null)) return false;
    if (decision === undefined) this.state.conflicts.push(this.conflict(code, subject, words));
    return true;
  }

  notify(notice: Conflict): void {
    if (!this.decisions.has(decisionKey(notice.action, notice.code))) this.state.notices.push(notice);
  }

  conflict(code: ObjectionCode, subject: Subject | null, words: Words = {}): Conflict {
    const { rule, message, next, can_stand } = this.setup.objections[code] ?? UNWORDED;
    const all: Words = subject ? { ...words, name: nameOf(subject) } : words;
    const fill = (template: string) =>
      inUnits(template, this.state.numbers).replace(/\{(\w+)\}/g, (_, gap) => String(all[gap]));
    const houseRules = this.setup.scenarios.find(({ id }) => id === this.state.scenario)?.house_rules;
    const ground = subject?.status === "removed" && EJECTED_UNDER[subject.reason ?? ""];
    return {
      action: this.id,
      code,
      rule: cite(houseRules, ground || rule, code),
      message: fill(message),
      next: fill(next),
      can_stand,
      at: this.at,
      device: this.device,
      subject: subject?.id ?? null,
      against: subject?.cause ?? null,
      against_device: subject?.cause_device ?? null,
      ccp: this.action.ccp ?? null,
    };
  }
}
