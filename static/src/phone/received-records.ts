/** Reads records that came from the server or another phone. */

import type { Action } from "../battle";
import { isObject } from "../lib/json";
import { orNull } from "../lib/or-null";
import type { SignedRecord } from "./records";

export function isRecord(value: unknown): value is SignedRecord {
  return isObject(value) && typeof value.body === "string" && (value.mac === null || typeof value.mac === "string");
}

/** The action in a body, or null if it lacks what every action has. A kind that this version does not know is fine. */
export function actionIn(body: string): Action | null {
  const action = orNull<unknown>(() => JSON.parse(body));
  const complete = isObject(action) && [action.id, action.kind, action.at].every((part) => typeof part === "string");
  return complete ? (action as Action) : null;
}
