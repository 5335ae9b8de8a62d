/** Where the replay starts: the event, its roster and its scenarios, as the server sends them. */

import type { BookDescription, Numbers } from "../../rules/book";
import type { Code, Objection } from "../objections";

export type { Numbers };

export type Role = "organiser" | "referee" | "marshal" | "medic" | "gate";
export type Impression = "soldier" | "medic" | "civilian" | "partisan";

export interface Side {
  id: string;
  name: string;
}

export interface Ccp {
  id: string;
  side: string;
  name: string;
  location: string;
}

interface Tagged {
  id: string;
  tag: string;
  number: string;
  name: string;
  side: string | null;
  unit: string;
}

export interface Person extends Tagged {
  role: Impression;
  airborne: boolean;
}

export interface Vehicle extends Tagged {
  category: string;
  model: string | null;
  capture_consent: boolean;
  projectile_consent: boolean;
}

export interface Scenario {
  id: string;
  name: string;
  starts_at: number;
  ends_at: number | null;
  notes: string;
  /** The organiser's changes to the book. */
  settings: Numbers;
  /** The rulebook's numbers as the scenario began, with those changes. */
  numbers: Numbers;
}

export interface Device {
  id: string;
  name: string;
  role: Role;
  ccp: string | null;
  revoked: boolean;
}

export interface FieldShape {
  name: string;
  type: string;
  required: boolean;
  least?: number;
  most?: number;
  options?: [value: string, label: string][];
}

export type Kinds = Record<string, { scope: "scenario" | "event"; roles: Role[]; fields?: FieldShape[] }>;

export interface Setup {
  revision: number;
  event: {
    id: string;
    name: string;
    timezone: string;
    tag_prefix: string;
    practice: boolean;
    demo?: boolean;
    emergency: { telephone: string; first_aid: string; ambulance: string };
  };
  sides: Side[];
  ccps: Ccp[];
  people: Person[];
  vehicles: Vehicle[];
  spares: { tag: string; number: string }[];
  scenarios: Scenario[];
  /** What the organiser has deleted, each as `scenario:ID`, `member:ID`, `side:ID` or `ccp:ID`. */
  deleted?: string[];
  /** What the phone has kept from its setup of this revision, because the server has lost it. */
  kept?: { revision: number; keys: string[] };
  devices: Device[];
  kinds: Kinds;
  objections: Record<Code, Objection>;
  rulebook: BookDescription;
}
