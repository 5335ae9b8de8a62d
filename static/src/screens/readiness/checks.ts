import type { Scenario } from "../../battle/setup";
import { spanInWords } from "../../sync/clock";
import type { Phone } from "../../sync/phone";
import type { Equipment } from "../../sync/platform";
import { counted } from "../../ui/counted";
import { age, clockTime, HOUR, MINUTE } from "../../ui/time";

export interface Check {
  title: string;
  ready: boolean;
  /** What was found, or what to do about it. */
  words: string;
}

/** Older than this, the roster and the rules may be yesterday's. */
const FRESH_FOR = 6 * HOUR;

export function appCheck({ app_cached }: Equipment): Check {
  const words = app_cached
    ? "Starts with no signal."
    : isSecureContext
      ? "Not saved yet. Keep this page open where there is a signal."
      : "Cannot be saved over plain http. Do not close or reload this page.";
  return { title: "App", ready: app_cached, words };
}

export function cameraCheck({ camera }: Equipment): Check {
  const words = camera ? "Allowed." : isSecureContext ? "Not tried yet, or blocked." : "Photos and typed numbers only.";
  return { title: "Camera", ready: camera, words };
}

export function storageCheck({ storage }: Equipment, phone: Phone | null, persistent: boolean): Check {
  const ready = storage && !phone?.notebook.shortOfRoom;
  const advice = persistent ? "" : " Add the app to the home screen, so that the browser keeps its records.";
  return {
    title: "Storage",
    ready,
    words: ready ? `Room to spare.${advice}` : "Nearly full. Delete some photos or apps.",
  };
}

export function rosterCheck({ setup }: Phone): Check {
  const { length } = setup.people;
  const words = length
    ? `${counted(length, "person", "people")}, revision ${setup.revision}.`
    : "Empty. Clocks work by number, with no names.";
  return { title: "Roster", ready: length > 0, words };
}

export function scenarioCheck(phone: Phone, scenario: Scenario | null): Check {
  const { syncedAt, setupOrigin } = phone.notebook.cover;
  const since = phone.now() - Math.max(syncedAt ?? 0, setupOrigin.at);
  if (!scenario) return { title: "Scenario", ready: false, words: "None yet. The organiser adds one at the desk." };
  const fresh = since < FRESH_FOR;
  const advice = fresh ? "" : " Sync before the battle.";
  const version = phone.battle(scenario.id).versions.length;
  return {
    title: "Scenario",
    ready: fresh,
    words: `${scenario.name}, version ${version}, checked ${age(since)}.${advice}`,
  };
}

export function clockCheck(phone: Phone): Check {
  const { checked, offset, doubt } = phone.notebook.cover.clock;
  const time = clockTime(phone.now(), phone.setup.event.timezone);
  if (doubt || !checked) return { title: "Clock", ready: false, words: `${time}. Check it against a watch.` };
  const allowance = ` Allows for this phone being ${spanInWords(offset)} ${offset > 0 ? "slow" : "fast"}.`;
  return { title: "Clock", ready: true, words: `${time} at the event.${Math.abs(offset) < MINUTE ? "" : allowance}` };
}
