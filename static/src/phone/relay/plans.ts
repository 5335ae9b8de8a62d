/**
 * Plans and the map's secret pins pass only between referees. They travel outside the setup, which the app of
 * release 1.0 gives to anyone.
 */

import { isReferee, type Setup } from "../../battle";
import { checkPlan } from "../../battle/plan-validation";
import { isObject } from "../../lib/json";
import { orNull } from "../../lib/or-null";
import type { SetupVersion } from "../local/relayed";
import type { Change } from "../storage/event-store";
import { areValidPins } from "./pins";

export type PackedPlans = Pick<Setup, "plans" | "plans_outdated" | "secret_pins">;

export function packPlans({ plans = {}, plans_outdated, secret_pins }: Setup): PackedPlans {
  return { plans, plans_outdated, secret_pins };
}

/** Another phone's setup with this phone's own plans, which may be older. */
export function withOwnPlans({ meta, setup: own }: Change, setup: Setup): Setup {
  const { plans: _plans, plans_outdated: _outdated, secret_pins: _pins, ...rest } = setup;
  return isReferee(meta.identity.role)
    ? { ...rest, plans: own.plans, secret_pins: own.secret_pins, plans_outdated: true }
    : rest;
}

/** Brings the plans up to the phone's setup, if the sender's are of that version. If not, it only fills gaps. */
export function takePlans(change: Change, bundle: PackedPlans & { edition?: SetupVersion }): void {
  const { edition, plans, plans_outdated, secret_pins } = bundle;
  const { plans_outdated: behind, ...setup } = change.setup;
  if (!behind || !isReferee(change.meta.identity.role) || !isObject(plans)) return;
  const offered = orNull(() => Object.fromEntries(Object.entries(plans).map(([id, plan]) => [id, checkPlan(plan)])));
  if (!offered || !areValidPins(secret_pins ?? [])) return;
  const current = !plans_outdated && edition?.revision === setup.revision && edition.term === setup.local?.term;
  change.setup = current
    ? { ...setup, plans: { ...setup.plans, ...offered }, secret_pins }
    : { ...change.setup, plans: { ...offered, ...setup.plans }, secret_pins: setup.secret_pins ?? secret_pins };
}
