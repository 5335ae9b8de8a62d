/** A sender cannot tell which app will read its setup, so it adds the warning of `services/old_apps.py` for all. */

import type { Scenario, Setup } from "../../battle";
import { APP_LEVEL } from "../../generated/app-level";
import { NAME_WARNING, NOTES_WARNING } from "../../generated/old-apps";

type WithLevels = Setup & { app_levels?: Record<string, number> };
type Warned = Scenario & { as_written?: Pick<Scenario, "name" | "notes"> };

const asWritten = ({ as_written, ...scenario }: Warned): Scenario => ({ ...scenario, ...as_written });

function warned({ name, notes, ...rest }: Scenario): Warned {
  const warning = { name: `${NAME_WARNING} ${name}`, notes: `${NOTES_WARNING}\n\n${notes}`.trim() };
  return { ...rest, ...warning, as_written: { name, notes } };
}

/** With a warning in just those scenarios that an app of this level cannot follow. */
function forLevel(setup: WithLevels, level: number): Setup {
  const isBeyond = ({ id }: Scenario) => (setup.app_levels?.[id] ?? 1) > level;
  return { ...setup, scenarios: setup.scenarios.map(asWritten).map((each) => (isBeyond(each) ? warned(each) : each)) };
}

export const forAnyApp = (setup: Setup) => forLevel(setup, 1);

export const forThisApp = (setup: Setup) => forLevel(setup, APP_LEVEL);
