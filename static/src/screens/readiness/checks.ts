/** The lines of the checklist. `faults.ts` decides which fail, and this words them. */

import type { Scenario } from "../../battle";
import { counted } from "../../lib/counted";
import { isIphone } from "../../lib/iphone";
import browsers from "../../lib/oldest-browsers.json";
import { age, dayAndTime, MINUTE } from "../../lib/time";
import { spanInWords } from "../../phone/clock/offset";
import type { Phone } from "../../phone/phone";
import type { Findings } from "./equipment";
import { type Facts, factsOf, faultsIn } from "./faults";

export interface Check {
  title: string;
  ready: boolean;
  /** What was found, or what to do about it. */
  words: string;
}

const oldest = `Safari ${browsers.safari}, Chrome ${browsers.chrome} or Firefox ${browsers.firefox}`;
const NO_MAP = "The picture is not on this phone yet. Keep the app open where there is a signal.";
const UNKNOWN_EVENT = "It does not know this event, so nothing can be sent. Tell the organiser.";
const NO_DECODER = `The scanner did not start. It needs a signal once, and ${oldest} or later. Typed numbers work.`;

const check = (title: string, ready: boolean, found: string, advice: string): Check => ({
  title,
  ready,
  words: ready ? found : advice,
});

function appCheck(ready: boolean): Check {
  const advice = isSecureContext
    ? "Not saved yet. Keep this page open where there is a signal."
    : "Cannot be saved over plain http. Do not close or reload this page.";
  return check("App", ready, "Starts with no signal.", advice);
}

function cameraCheck(ready: boolean, { decoder }: Findings): Check {
  const prompts = isIphone() ? " If Safari keeps asking, allow the camera in its settings for this site." : "";
  const blocked = isSecureContext ? "Not tried yet, or blocked." : "Photos and typed numbers only.";
  const advice = decoder === null ? "Trying the scanner…" : decoder ? blocked : NO_DECODER;
  return check("Camera", ready, `Allowed, and the scanner reads a test code.${prompts}`, advice);
}

function storageCheck(ready: boolean, { persistent }: Findings): Check {
  const tip = persistent ? "" : " Add the app to the home screen, so that the browser keeps its records.";
  return check("Storage", ready, `Room to spare.${tip}`, "Nearly full. Delete some photos or apps.");
}

function scenarioCheck(ready: boolean, phone: Phone, scenario: Scenario | null, facts: Facts): Check {
  if (!scenario) return { title: "Scenario", ready, words: "None yet. The organiser adds one at the desk." };
  const version = phone.battle(scenario.id).versions.length;
  const found = `${scenario.name}, version ${version}, checked ${age(facts.news_age_ms)}.`;
  return check("Scenario", ready, found, `${found} Sync before the battle.`);
}

function clockCheck(ready: boolean, phone: Phone): Check {
  const { offset, serverError } = phone.store.meta.clock;
  const time = dayAndTime(phone.now(), phone.setup.event.timezone);
  const out = (who: string, fast: number) =>
    Math.abs(fast) < MINUTE ? "" : ` Allows for ${who} being ${spanInWords(fast)} ${fast > 0 ? "fast" : "slow"}.`;
  const found = `${time} at the event.${out("this phone", -offset)}${out("the server", serverError ?? 0)}`;
  return check("Clock", ready, found, `${time}. Check it against a watch.`);
}

/** `phone` is null for a spare that has joined no event. */
export function checksOf(findings: Findings, phone: Phone | null, scenario: Scenario | null): Check[] {
  const { app_cached, camera, storage } = findings;
  if (!phone) return [appCheck(app_cached), cameraCheck(camera, findings), storageCheck(storage, findings)];
  if (phone.local) {
    // With no server there is no news to be out of date, and the camera is only for other phones' codes.
    const scanning = phone.solo ? [] : [cameraCheck(camera, findings)];
    const clock = clockCheck(!phone.store.meta.clock.doubt, phone);
    return [appCheck(app_cached), clock, ...scanning, storageCheck(storage, findings)];
  }
  const facts = factsOf(phone, findings);
  const faults = faultsIn(facts);
  const without = (...these: string[]) => !these.some((fault) => faults.includes(fault));
  const roster = `${counted(facts.people, "person", "people")}, revision ${phone.setup.revision}.`;
  const onlyIfFailing = [
    check("Post", without("revoked"), "", "This phone is revoked. Ask the organiser to reinstate it, or join again."),
    check("Server", without("unknown_event"), "", UNKNOWN_EVENT),
    check("Records", without("rejected"), "", `The server rejected ${facts.rejected}. See to them above.`),
  ];
  return [
    ...onlyIfFailing.filter(({ ready }) => !ready),
    appCheck(without("app")),
    check("Roster", without("no_roster", "old_setup"), roster, "Empty. Clocks work by number, with no names."),
    scenarioCheck(without("no_scenario", "old_amendment", "old_news"), phone, scenario, facts),
    ...(phone.setup.map ? [check("Map", without("map"), "Opens with no signal.", NO_MAP)] : []),
    clockCheck(without("clock"), phone),
    cameraCheck(without("camera"), findings),
    storageCheck(without("storage"), findings),
  ];
}
