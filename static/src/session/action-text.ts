import { type Action, declarationOf, find, nameOf, planOf, type Setup, type State } from "../battle";
import { parseTime } from "../fields/times";
import { PHRASES, WORDS } from "../generated/words";
import { isObject } from "../lib/json";
import { clockTime } from "../lib/time";
import type { Numbers, SettingDescription } from "../rules/book";
import { inUnits } from "../rules/units";
import { ccpName, sideName } from "./names";

/** `Kind.words` in `battle/core/feature.py` explains the gaps and brackets. This file's twin is `action_text.py`. */
const GAP = /\{(\w+):?(\w*)\}/g;
const OPTIONAL_PART = /\[(.*?)\]/g;

const spaced = (name: unknown) => String(name).replace(/[_-]/g, " ");

export function describeSetting(
  setting: SettingDescription | undefined,
  value: unknown,
  numbers: Numbers = {},
): string {
  if (value === null || value === "") return setting?.empty ?? "none";
  if (isObject(value)) return "edited";
  if (typeof value === "boolean") return value ? "yes" : "no";
  const option = setting?.type === "choice" && setting.options.find(([id]) => id === value)?.[1];
  return option || `${value} ${setting && "unit" in setting ? inUnits(setting.unit, numbers) : ""}`.trim();
}

export function describePoints(points: number): string {
  return `${points < 0 ? "−" : "+"}${Math.abs(points)} ${Math.abs(points) === 1 ? "point" : "points"}`;
}

/** A null is left out unless its setting may be empty, because the replay ignores it. */
export function describeChanges(setup: Setup, changes: unknown, numbers: Numbers, side?: string): string[] {
  return Object.entries(isObject(changes) ? changes : {}).flatMap(([name, value]) => {
    const setting = setup.rulebook.settings.find((one) => one.name === name);
    if (value === null && setting?.value !== null) return [];
    const label = setting?.label ?? spaced(name);
    if (setting?.type !== "by_side") {
      return `${side ? sideLabel(label, sideName(setup, side)) : label}: ${describeSetting(setting, value, numbers)}`;
    }
    const lines = Object.entries(value ?? {}).flatMap(([id, own]) => describeChanges(setup, own, numbers, id));
    return lines.length ? lines : `${label}: none`;
  });
}

export const sideLabel = (label: string, side: string) =>
  `For ${side}, ${label.charAt(0).toLowerCase()}${label.slice(1).replace(/ for each side$/, "")}`;

/** One line for an action, such as "214 Kowalski: arrived at Allied CCP, told 10:42". */
export function describeAction(setup: Setup, battle: State, whole: Action, leftOut: string[] = []): string {
  const { kind, label } = whole;
  const action = Object.fromEntries(Object.entries(whole).filter(([name]) => !leftOut.includes(name)));
  const named = (subject: unknown) => {
    const man = find(battle, String(subject));
    if (man?.name || man?.number) return nameOf(man);
    return (
      (subject === action.subject && label) ||
      (String(subject).startsWith("~") ? "someone with no tag" : String(subject))
    );
  };
  const { objectives = [], orders = [] } = planOf(setup, whole.scenario ?? "");
  const forms: Record<string, (value: unknown) => string> = {
    who: named,
    ccp: (id) => ccpName(setup, id),
    side: (id) => sideName(setup, id),
    objective: (id) => objectives.find((each) => each.id === id)?.name ?? String(id),
    order: (id) => orders.find((each) => each.id === id)?.title ?? String(id),
    points: (points) => describePoints(Number(points)),
    time: (text) => clockTime(parseTime(String(text)), setup.event.timezone),
    call: (verdict) => (isObject(verdict) && typeof verdict.call === "string" ? verdict.call : ""),
    code: spaced,
    phrase: (key) => PHRASES[String(key)] ?? spaced(key),
    flag: (value) => (value ? "yes" : "no"),
    changes: (settings) => describeChanges(setup, settings, battle.numbers).join("; "),
  };
  const fill = (field = "", form = "") =>
    action[field] != null || form === "flag" ? (forms[form] ?? String)(action[field]) : "";
  const fits = (text: string) => [...text.matchAll(GAP)].every(([, field, form]) => fill(field, form));
  const fitting = (declarationOf(kind) && WORDS[kind])
    ?.map((one) => one.replace(OPTIONAL_PART, (_, part) => (fits(part) ? part : "")))
    .find(fits);
  const phrase = fitting?.replace(GAP, (_, field, form) => fill(field, form)) ?? spaced(kind);
  return action.subject ? `${named(action.subject)}: ${phrase}` : phrase.charAt(0).toUpperCase() + phrase.slice(1);
}
