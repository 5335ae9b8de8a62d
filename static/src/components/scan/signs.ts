import { go, route } from "../../lib/router";
import type { Phone } from "../../phone/phone";
import { isRefereesPhone } from "../../session";

/** Opens the objective, if a referee has scanned its sign, and says whether it did. */
export function openSign(phone: Phone, text: string): boolean {
  const isSign = isRefereesPhone(phone) && text.startsWith(`S${phone.setup.event.tag_prefix}`);
  if (isSign) go(route("plan", "sign", text));
  return isSign;
}
