import { NOTICES } from "../generated/words";
import type { Conflict, Draft } from "./core";

/** "stand" gives the action its usual effect, where `can_stand`. "dismiss" leaves things as they are. */
export function settlement({ action, code }: Conflict, decision: "stand" | "dismiss"): Draft {
  return { kind: "settled", action, decision, ...(NOTICES.includes(code) && { notice: code }) };
}
