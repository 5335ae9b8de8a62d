/** The key of an event that a phone started. `services/signing.py` has the server's half. */

import type { Setup } from "../../battle";
import { deriveKey } from "../records";

/** The id derives from the key, so only a holder of the key can bring the event to a server. */
export const eventIdOf = (eventKey: string) => deriveKey(eventKey, "event id").slice(0, 16);

export const isKeyOf = (event: string, key: unknown): key is string =>
  typeof key === "string" && /^[0-9a-f]{64}$/.test(key) && eventIdOf(key) === event;

export const addressSignature = (address: string, eventKey: string) => deriveKey(eventKey, `server ${address}`);

/** Covers only what every role is shown, so that the signature still holds after a marshal has carried the setup. */
export function setupSignature(setup: Setup, eventKey: string): string {
  const { revision, local, event, sides, ccps, vehicles, spares, deleted } = setup;
  const version = [local?.editor, local?.term, local?.since, revision];
  const details = [event.name, event.timezone, event.tag_prefix, event.emergency];
  const people = setup.people.map((man) => (man.role === "partisan" ? { ...man, role: "civilian" } : man));
  const scenarios = setup.scenarios.map((s) => [s.id, s.name, s.starts_at, s.ends_at, s.notes, s.settings, s.numbers]);
  const houseRules = setup.scenarios.flatMap(({ id, house_rules }) => (house_rules ? [[id, house_rules]] : []));
  const signed = [version, details, sides, ccps, people, vehicles, spares, scenarios, deleted, ...houseRules];
  return deriveKey(eventKey, `setup ${JSON.stringify(signed)}`);
}
