/** Where on the map an incident is. It changes nothing in the battle: `components/incidents.ts` reads it. */

import type { Feature } from "../core";

export const feature: Feature<"incident_spots"> = { effects: { incident_pinned() {} } };
