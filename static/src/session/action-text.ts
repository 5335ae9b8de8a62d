import phrases from "../../../umpire/reports/actions.json";
import type { Action } from "../battle/core/actions";
import { find, nameOf } from "../battle/core/aliases";
import type { Setup } from "../battle/core/setup";
import type { State } from "../battle/core/state";
import { isObject } from "../fields/inputs";
import { parseTime } from "../fields/times";
import { clockTime } from "../lib/time";
import { ccpName, sideName } from "./status-words";

/** `umpire/paperwork/words` explains the gaps and brackets. The twin of this file is `narration.py`. */
const PHRASES = new Map<string, string[]>(Object.entries(phrases));
const GAP = /\{(\w+):?(\w*)\}/g;
const OPTIONAL_PART = /\[(.*?)\]/g;

const spaced = (name: unknown) => String(name).replace(/[_-]/g, " ");

export function describeChanges({ rulebook }: Setup, changes: unknown): string[] {
  return Object.entries(isObject(changes) ? changes : {}).map(([name, value]) => {
    const setting = rulebook.settings.find((one) => one.name === name);
    const unit = setting && "unit" in setting ? setting.unit : "";
    const option = setting && "options" in setting && setting.options.find(([id]) => id === value)?.[1];
    const plain = value === null || value === "" ? "none" : isObject(value) ? "edited" : `${value} ${unit}`.trim();
    return `${setting?.label ?? spaced(name)}: ${typeof value === "boolean" ? (value ? "yes" : "no") : option || plain}`;
  });
}

/** One line for an action, such as "214 Kowalski: arrived at Allied CCP, told 10:42". */
export function describeAction(setup: Setup, battle: State, action: Action): string {
  const named = (subject: unknown) => {
    const man = find(battle, String(subject));
    if (man?.name || man?.number) return nameOf(man);
    return (
      (subject === action.subject && action.label) ||
      (String(subject).startsWith("~") ? "someone with no tag" : String(subject))
    );
  };
  const forms: Record<string, (value: unknown) => string> = {
    who: named,
    ccp: (id) => ccpName(setup, id),
    side: (id) => sideName(setup, id),
    time: (text) => clockTime(parseTime(String(text)), setup.event.timezone),
    call: (verdict) => (isObject(verdict) && typeof verdict.call === "string" ? verdict.call : ""),
    code: spaced,
    phrase: (key) => PHRASES.get(String(key))?.[0] ?? spaced(key),
    flag: (value) => (value ? "yes" : "no"),
    changes: (settings) => describeChanges(setup, settings).join("; "),
  };
  const fill = (field = "", form = "") =>
    action[field] != null || form === "flag" ? (forms[form] ?? String)(action[field]) : "";
  const fits = (text: string) => [...text.matchAll(GAP)].every(([, field, form]) => fill(field, form));
  const fitting = PHRASES.get(action.kind)
    ?.map((one) => one.replace(OPTIONAL_PART, (_, part) => (fits(part) ? part : "")))
    .find(fits);
  const phrase = fitting?.replace(GAP, (_, field, form) => fill(field, form)) ?? spaced(action.kind);
  return action.subject ? `${named(action.subject)}: ${phrase}` : phrase.charAt(0).toUpperCase() + phrase.slice(1);
}
