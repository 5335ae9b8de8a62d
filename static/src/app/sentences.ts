import type { Action } from "../battle/actions";
import { find, nameOf } from "../battle/directory";
import type { Setup } from "../battle/setup";
import type { State } from "../battle/state";
import { parseTime } from "../battle/times";
import { isObject } from "../rules/inputs";
import { clockTime } from "../ui/time";
import { ccpName, sideName } from "./status-words";

interface Context {
  setup: Setup;
  named: (subject: unknown) => string;
  time: (text: unknown) => string;
}

const spaced = (name: unknown) => String(name).replaceAll("_", " ");

/** What follows the subject's name. A kind that is not here is worded from its own name, so a new one needs no entry. */
const PHRASES: Record<string, (action: Action, context: Context) => string> = {
  arrived: (a, { setup, time }) =>
    `arrived at ${ccpName(setup, a.ccp)}${a.as === "prisoner" ? " as a prisoner" : ""}${a.told ? `, told ${time(a.told)}` : ""}`,
  acknowledged: (a, { time }) => (a.told ? `given a new time, ${time(a.told)}` : "told that his clock has stopped"),
  ammo_run: (a, { setup }) => `ammunition run to ${ccpName(setup, a.ccp)}`,
  sent_to_ccp: (a) => `sent to the CCP (${spaced(a.reason)})`,
  treatment_started: (a, { named }) => `treatment started by ${named(a.medic)}`,
  dropped: (a) => `dropped by ${a.by}`,
  paused: () => "play paused",
  resumed: () => "play resumed",
  announced: () => "briefing read out",
  approved: (a) => `scenario approved by ${a.by}`,
  scenario_amended: (a, { setup }) => `scenario amended. ${describeChanges(setup, a.settings).join("; ")}`,
  ccp_moved: (a, { setup }) => `${ccpName(setup, a.ccp)} moved to ${a.location}`,
  ruled: (a) => `ruling: ${isObject(a.verdict) ? a.verdict.call : spaced(a.ruling)}`,
  overruled: (a) => `ruling changed to ${spaced(a.outcome)}: ${a.reason}`,
  settled: (a) => `conflict settled: the record ${a.decision === "stand" ? "stands" : "was dismissed"}`,
  walk_on: (a, { setup }) => `registered at the gate${a.side ? ` (${sideName(setup, a.side)})` : ""}`,
  side_changed: (a, { setup }) => `moved to ${sideName(setup, a.side)}`,
  tag_replaced: () => "given a new tag",
  linked: (a) => `linked to the records of ${a.label ?? a.subject}`,
  incident: () => "incident noted",
  ejected: (a) => `ejected for the ${a.scope}`,
};

export function describeChanges({ rulebook }: Setup, changes: unknown): string[] {
  return Object.entries(isObject(changes) ? changes : {}).map(([name, value]) => {
    const setting = rulebook.settings.find((one) => one.name === name);
    const unit = setting && "unit" in setting ? setting.unit : "";
    const option = setting && "options" in setting && setting.options.find(([id]) => id === value)?.[1];
    const plain = value === null ? "none" : isObject(value) ? "edited" : `${value} ${unit}`.trim();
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
  const time = (text: unknown) => clockTime(parseTime(String(text)), setup.event.timezone);
  const ownName = typeof action.name === "string" ? `: ${action.name}` : "";
  const known = Object.hasOwn(PHRASES, action.kind) ? PHRASES[action.kind] : undefined;
  const phrase = known?.(action, { setup, named, time }) ?? spaced(action.kind) + ownName;
  return action.subject ? `${named(action.subject)}: ${phrase}` : phrase.charAt(0).toUpperCase() + phrase.slice(1);
}
