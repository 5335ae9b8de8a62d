// The message after an Undo: what was undone, and the state that results.

import {
  type Action,
  find,
  nameOf,
  namesIn,
  type Setup,
  STATUS_WORDS,
  type State,
  type Subject,
} from "../../../battle";
import { groupBy } from "../../../lib/group-by";
import { clockTime } from "../../../lib/time";
import { describeAction } from "../../../session/action-text";
import { sideName } from "../../../session/names";
import type { Reversal } from "./reversal";

const MOST_NAMED = 4;
/** The log's own lines for these are too long for the bar. */
const SHORT_NAMES: Record<string, string> = {
  ruled: "the ruling",
  overruled: "the override",
  scenario_amended: "the amendment",
  mission_resolved: "the mission's result",
  vehicle_registered: "the owner's answers",
};
const PRESENCE = { expected: "not checked in", checked_in: "checked in", signed_out: "signed out" };

const lowered = (words: string) => words.charAt(0).toLowerCase() + words.slice(1);

/** "Undone: the change of time. 14 Tom Hale is back at 10:42." `after` is the state once it is recorded. */
export function describeReversal(setup: Setup, after: State, reversal: Reversal): string {
  const { removed, restored } = reversal;
  // A check-in, or a stranger's side, may be recorded ahead of what the tap was for.
  const booking = restored.length ? undefined : removed.find(({ kind }) => kind === "arrived");
  const main = booking ?? removed.find(({ kind }) => kind !== "checked_in") ?? removed[0];
  const records = [...removed, ...restored];
  const standing = [describeAffected(setup, after, main ?? restored[0]), ...describeMen(setup, after, records, main)];
  return [`Undone: ${whatWasUndone(setup, after, main, reversal)}.`, ...standing].filter(Boolean).join(" ");
}

function whatWasUndone(setup: Setup, after: State, main: Action | undefined, { restored }: Reversal): string {
  if (!main) return "the reopening";
  const replaced = restored.find(({ kind, subject }) => kind === main.kind && subject === main.subject);
  if (replaced && replaced.at !== main.at && replaced.as === main.as) return "the change of time";
  return SHORT_NAMES[main.kind] ?? lowered(describeAction(setup, after, main, ["subject", "told"]));
}

function describeAffected(setup: Setup, after: State, action: Action | undefined): string {
  const gun = after.guns.find(({ id }) => id === action?.gun);
  if (gun && gun.supply !== "unlimited") return `${gun.name} has ${gun.left} left.`;
  const ruling = after.rulings.find((one) => one.action === action?.action);
  if (ruling && action?.kind === "overruled") return `The ruling is “${ruling.outcome.replaceAll("_", " ")}”.`;
  switch (action?.kind) {
    case "paused":
    case "resumed":
      return after.paused ? "Play is paused." : "Play is not paused.";
    case "scenario_started":
    case "scenario_ended": {
      const name = setup.scenarios.find(({ id }) => id === after.scenario)?.name;
      if (after.ended_at !== null) return `${name} has ended.`;
      return after.starts_at > after.at ? `${name} has not started.` : `${name} is in play.`;
    }
    case "scenario_amended":
      return `Version ${after.versions.length} stands.`;
    default:
      return "";
  }
}

/** Men with the same status share a sentence. */
function describeMen(setup: Setup, after: State, records: Action[], main: Action | undefined): string[] {
  const named = records.flatMap((action) => namesIn(action).filter((name) => name !== action.medic));
  const affected = new Set(named.flatMap((name) => find(after, name) ?? []));
  return groupBy(affected, (man) => describeStatus(setup, man, main?.kind)).map(
    ([words, men]) => `${listed(men)} ${men.length === 1 ? "is" : "are"} ${words}.`,
  );
}

function listed(men: Subject[]): string {
  if (men.length > MOST_NAMED) return `${men.length} men`;
  const names = men.map((man) => (men.length > 1 && man.number) || nameOf(man));
  return new Intl.ListFormat("en-GB").format(names);
}

function describeStatus(setup: Setup, { status, due_at, side, presence }: Subject, undoneKind = ""): string {
  if (undoneKind === "side_changed") return side === null ? "on no side" : sideName(setup, side);
  if (undoneKind === "checked_in" || undoneKind === "signed_out") return PRESENCE[presence];
  const time = due_at === null ? null : clockTime(due_at, setup.event.timezone);
  switch (status) {
    case "in_play":
      return "in play, with no clock";
    case "at_ccp":
      return time ? `back at ${time}` : "waiting, with the clock stopped";
    case "prisoner":
      return time ? `held until ${time}` : "held";
    case "treating":
      return time ? `being treated until ${time}` : "being treated";
    case "down":
      return time ? `down, and bleeds out at ${time}` : "down";
    case "release_due":
      return "due for release";
    case "wreck":
      return "a wreck";
    default:
      return lowered(STATUS_WORDS[status]);
  }
}
