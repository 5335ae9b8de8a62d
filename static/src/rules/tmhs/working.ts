/** Builds a verdict: reads the book's numbers, fills in its sentences, and collects the steps and notes. */

import { type Field, InputError, quoted, readFields } from "../../fields/inputs";
import type { Step, Verdict } from "../../generated/rules";
import type { Json } from "../../lib/json";
import type { Rulebook, SettingDescription } from "../book";
import { sentenceInUnits } from "../book-units";
import { decimal, type Exact, toNumber } from "../fraction";
import { cite } from "../house-rules";
import { inUnits } from "../units";

type Placeholders = Record<string, string | Exact>;
const PLACEHOLDER = /\{(\w+)(?:\|([^|}]*)\|([^}]*))?\}/g;

/**
 * A placeholder is `{name}`, or `{name|round|rounds}` for a count with its noun.
 * Its value comes from the arguments, the figures, the situation or the settings, in that order.
 */
export class Working {
  readonly figures: Record<string, Exact> = {};
  readonly values: Json;
  private readonly fields: Field[];
  private readonly steps: Step[] = [];
  private readonly notes: string[] = [];
  private readonly settingsUsed = new Set<string>();

  constructor(
    readonly book: Rulebook,
    id: string,
    situation: unknown,
  ) {
    const declared = book.rulings.find((ruling) => ruling.id === id);
    if (!declared) throw new InputError("ruling", `${quoted(id)} is unknown`);
    this.fields = declared.fields;
    this.values = readFields(declared.fields, situation);
  }

  /** Whatever is read here is noted in the verdict if the scenario has changed it. */
  setting(name: string): unknown {
    this.settingsUsed.add(name);
    return this.book.numbers[name];
  }

  number(name: string): number {
    return this.setting(name) as number;
  }

  value(name: string): unknown {
    return this.figures[name] ?? (name in this.values ? this.values[name] : this.setting(name));
  }

  label(option: string): string {
    return labelIn(this.fields.flatMap(optionsOf), option) ?? option;
  }

  fill(template: string, given: Placeholders = {}): string {
    return sentenceInUnits(template, this.book.numbers).replace(
      PLACEHOLDER,
      (_, name: string, one?: string, many?: string) => {
        const value = given[name] ?? this.value(name);
        const field = this.fields.find((each) => each.name === name);
        const text = (field?.type === "choice" && labelIn(field.options, value)) || shown(value);
        return one === undefined ? text : `${text} ${text === "1" ? one : many}`;
      },
    );
  }

  say(sentence: string, given?: Placeholders): string {
    return this.fill(this.book.words[sentence] ?? sentence, given);
  }

  step(rule: string, sentence: string, given?: Placeholders): void {
    this.addStep(rule, this.say(sentence, given));
  }

  note(sentence: string, given?: Placeholders): void {
    this.addNote(this.say(sentence, given));
  }

  impossible(field: string, sentence: string, given?: Placeholders): InputError {
    return new InputError(field, this.say(sentence, given));
  }

  verdict(outcome: string, sentence: string, given?: Placeholders): Verdict {
    return this.conclude(outcome, this.say(sentence, given));
  }

  addStep(rule: string, text: string): void {
    this.steps.push({ rule, text });
  }

  addNote(text: string): void {
    this.notes.push(text);
  }

  conclude(outcome: string, call: string): Verdict {
    const figures = Object.fromEntries(Object.entries(this.figures).map(([name, n]) => [name, toNumber(n)]));
    const used = this.book.settings
      .filter(({ name }) => this.settingsUsed.has(name))
      .sort((a, b) => (a.name < b.name ? -1 : 1));
    const changes = used.filter(({ name }) => this.book.changed.has(name)).map((setting) => this.change(setting));
    const working = this.steps.map(({ rule, text }) => {
      const deciding = used.filter((setting) => setting.rule === rule).map(({ name }) => name);
      return { rule: cite(this.book.houseRules, rule, ...deciding), text };
    });
    return { outcome, call, figures, working, notes: [...this.notes, ...changes] };
  }

  private change(setting: SettingDescription): string {
    const worded = (value: unknown) => {
      if (value === null) return this.say("setting_empty");
      const text = ("options" in setting && labelIn(setting.options, value)) || shown(value);
      return `${text} ${"unit" in setting ? inUnits(setting.unit, this.book.numbers) : ""}`.trim();
    };
    const { name, label } = setting;
    const [now, club] = [this.book.numbers[name], this.book.houseRules?.settings ?? {}];
    const usual = name in club ? club[name] : setting.value;
    return this.say(name in club && now === usual ? "house_rule" : "scenario_change", {
      rule: cite(this.book.houseRules, setting.rule, name),
      label,
      now: worded(now),
      usual: worded(usual),
    });
  }
}

export interface Ruling {
  (book: Rulebook, situation: unknown): Verdict;
  id: string;
}

/** Wraps `judge` so that its situation is first checked against the fields that the server declares for `id`. */
export function ruling<Situation>(id: string, judge: (working: Working, situation: Situation) => Verdict): Ruling {
  const decide = (book: Rulebook, situation: unknown) => {
    const working = new Working(book, id, situation);
    return judge(working, working.values as Situation);
  };
  return Object.assign(decide, { id });
}

const shown = (value: unknown) => (typeof value === "string" ? value : decimal(value as Exact));

const labelIn = (options: [string, string][], value: unknown) => options.find(([option]) => option === value)?.[1];

function optionsOf(field: Field): [string, string][] {
  return field.type === "group" ? field.fields.flatMap(optionsOf) : "options" in field ? field.options : [];
}
