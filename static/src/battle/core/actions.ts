/** An action: one dated line of the event's log. `umpire/battle/kinds.py` declares what each kind holds. */

import { parseTime } from "../../fields/times";
import type { FieldShape, Kinds } from "./setup";

/** What a screen asks to have recorded. The phone adds the id, the time and its own marks. */
export interface Draft {
  kind: string;
  /** RFC 3339. Given only to backdate. */
  at?: string;
  scenario?: string;
  /** A tag, `#214` for a typed number, or `~xxxx` with a `label` for someone with no tag. */
  subject?: string;
  label?: string;
  /** A referee's reason for going against a rule. */
  override?: string;
  /** `State.version` when it was recorded. */
  version?: string;
  [field: string]: unknown;
}

export interface Action extends Draft {
  id: string;
  at: string;
  /** Missing for the organiser's desk or API token. */
  device?: string;
  count?: number;
  clock?: number;
  offset?: number;
  /** Marks a public form, which gives way to the full record. */
  withheld?: boolean;
}

/** Whether the replay can read a body that no server has checked. A kind that is unknown here passes. */
export function isWellFormed(kinds: Kinds, body: unknown): body is Action {
  if (!isObject(body) || typeof body.id !== "string" || typeof body.kind !== "string" || !isTime(body.at)) return false;
  const marks = [body.scenario, body.subject, body.device, body.override, body.version];
  if (marks.some((mark) => mark != null && typeof mark !== "string")) return false;
  const fields = kinds[body.kind]?.fields ?? [];
  return fields.every((field) => (body[field.name] == null ? !field.required : fits(field, body[field.name])));
}

function fits({ name, type, least = 0, most = 0, options }: FieldShape, value: unknown): boolean {
  switch (type) {
    case "count":
    case "amount":
      return typeof value === "number" && least <= value && value <= most && (type === "amount" || value % 1 === 0);
    case "flag":
      return typeof value === "boolean";
    case "choice":
      return options?.some(([option]) => option === value) ?? false;
    case "moment":
      return isTime(value);
    case "document":
      return isObject(value);
    case "several":
      return Array.isArray(value) && value.every((item) => typeof item === (name === "dice" ? "number" : "string"));
    default:
      return typeof value === "string";
  }
}

export function isObject(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

function isTime(value: unknown): boolean {
  return typeof value === "string" && !Number.isNaN(parseTime(value));
}
