import { Observable } from "../../lib/observable";
import type { Bundle } from "../../phone/relay/bundle";

export interface OfferedPost {
  bundle: Bundle;
  /** The giver's time, which runs on while the user decides. */
  senderNow: () => number;
}

export function offeredPost(bundle: Bundle, senderThen: number): OfferedPost {
  const ahead = senderThen - Date.now();
  return { bundle, senderNow: () => Date.now() + ahead };
}

/** Scanned under Join an event, and waiting for Take over a post to open. */
export const scannedPost = new Observable<OfferedPost | null>(null);
