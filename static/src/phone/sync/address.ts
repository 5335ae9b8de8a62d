/** A server's address, which may differ from the app's own. */

import { orNull } from "../../lib/or-null";

/** The origin of a link or of a typed address. Null if it is neither. */
export function readAddress(text: string): string | null {
  const typed = text.trim();
  const url = orNull(() => new URL(typed.includes("://") ? typed : `https://${typed}`));
  return url && /^https?:$/.test(url.protocol) ? url.origin : null;
}

/** Most browsers forbid an https page to call a plain-http server. Chrome allows one on the same network, if asked. */
export function isMixedContent(appOrigin: string, address: string): boolean {
  return appOrigin.startsWith("https:") && /^http:\/\/(?!(localhost|127\.0\.0\.1|\[::1\])(:|$))/.test(address);
}
