/** The one test of whether a phone is ready for the field. `umpire/reports/readiness.py` is its twin. */

import { HOUR } from "../../lib/time";
import type { Phone } from "../../phone/phone";
import type { Equipment } from "../../phone/platform";
import { readinessReport } from "../../phone/sync/readiness-report";

/** Older than this, the roster and the rules may be yesterday's. */
const FRESH_HOURS = 6;

export type Facts = ReturnType<typeof factsOf>;

/** From the report that the desk is sent, so that both judge the same thing. */
export function factsOf(phone: Phone, equipment: Equipment) {
  const { meta, setup } = phone.store;
  const { app_cached, clock_checked, camera, storage, rejected, map_missing } = readinessReport(phone.store, equipment);
  return {
    revoked: meta.revoked,
    event_known: !meta.eventUnknown,
    app_cached,
    people: setup.people.length,
    scenarios: setup.scenarios.length,
    // Only the desk can know of a change that has not reached the phone.
    latest_setup: true,
    latest_amendment: true,
    news_age_ms: phone.now() - Math.max(meta.syncedAt ?? 0, meta.setupOrigin.at),
    clock_checked,
    camera,
    storage,
    rejected,
    map_missing,
  };
}

/** Unsent records are not a fault, because a phone in the field always has some. */
export function faultsIn(facts: Facts): string[] {
  const found = {
    revoked: facts.revoked,
    unknown_event: !facts.event_known,
    app: !facts.app_cached,
    no_roster: facts.people === 0,
    no_scenario: facts.scenarios === 0,
    old_setup: !facts.latest_setup,
    old_amendment: !facts.latest_amendment,
    old_news: facts.news_age_ms >= FRESH_HOURS * HOUR,
    map: facts.map_missing,
    clock: !facts.clock_checked,
    camera: !facts.camera,
    storage: !facts.storage,
    rejected: facts.rejected > 0,
  };
  return Object.entries(found).flatMap(([fault, holds]) => (holds ? [fault] : []));
}
