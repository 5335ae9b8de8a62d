/** Accepts and refuses what the server does, by the fields that are generated from its declarations. */

import { InputError, oneOf, quoted, readFields, readInput } from "../fields/inputs";
import { COMMON_FIELDS, OWN_FIELDS } from "../generated/action-fields";
import { isObject, type Json } from "../lib/json";
import { checkSettings } from "../rules/settings";
import { type Action, declarationOf, KINDS, type Kind, type Setup } from "./core";

const fieldsOf = (kind: Kind) => [...OWN_FIELDS[kind], ...COMMON_FIELDS];

function checkHead({ id, kind, at }: Json): void {
  readInput({ type: "actionid" }, id, "id");
  readInput({ type: "moment" }, at, "at");
  readInput({ type: "text", longest: 64 }, kind, "kind");
}

/** Throws an `InputError` for an action that the server would reject, whoever recorded it. */
export function checkAction(setup: Setup, raw: unknown): asserts raw is Action {
  if (!isObject(raw)) throw new InputError("", `an action must be an object, not ${quoted(raw)}`);
  checkHead(raw);
  const { id: _id, at: _at, kind, ...rest } = raw as Action;
  if (!declarationOf(kind)) throw new InputError("kind", `${quoted(kind)} is not a kind of action`);
  readFields(fieldsOf(kind), Object.fromEntries(Object.entries(rest).filter(([, value]) => value != null)));
  const ccps = setup.ccps.map(({ id }) => id);
  if (rest.ccp != null) oneOf(ccps, rest.ccp, "ccp");
  checkScenario(setup, kind, rest.scenario);
  if (kind === "scenario_amended")
    checkSettings(
      setup.rulebook,
      rest.settings ?? {},
      setup.sides.map(({ id }) => id),
    );
}

/** A correction finds its action by id anywhere in the event, so it may leave the scenario out. */
function checkScenario({ scenarios }: Setup, kind: Kind, scenario?: string | null): void {
  const { wholeEvent, retroactive } = KINDS[kind];
  if (scenario == null) {
    if (!wholeEvent && !retroactive) throw new InputError("scenario", "is required");
  } else if (wholeEvent) {
    throw new InputError("scenario", `${kind} belongs to the whole event`);
  } else if (!scenarios.some(({ id }) => id === scenario)) {
    throw new InputError("scenario", `${quoted(scenario)} is not a scenario of this event`);
  }
}

/**
 * Whether to replay and carry on another phone's record. That phone may have a newer app or setup, so a kind, field,
 * setting, CCP or scenario that is unknown here is left for the server to judge.
 */
export function mayCarry({ rulebook }: Setup, raw: unknown): raw is Action {
  if (!isObject(raw)) return false;
  const only = (object: Json, known: readonly { name: string }[]) =>
    Object.fromEntries(Object.entries(object).filter(([key]) => known.some(({ name }) => name === key)));
  try {
    checkHead(raw);
    const { kind, settings } = raw as Action;
    const fields = declarationOf(kind) ? fieldsOf(kind) : COMMON_FIELDS;
    readFields(fields, only(raw, fields));
    if (kind === "scenario_amended") checkSettings(rulebook, only(settings, rulebook.settings));
    return true;
  } catch (error) {
    if (error instanceof InputError) return false;
    throw error;
  }
}
