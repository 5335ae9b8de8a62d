import type { Draft, Role, StaffMessage, State } from "../../battle";
import { isFor } from "../../battle/features/staff-messages";
import type { Phone } from "../../phone/phone";

/** Those that are for this phone and that it has not marked as seen, oldest first. */
export function unseenMessages({ identity: { device, role } }: Phone, battle: State): StaffMessage[] {
  return battle.staff_messages.filter(
    (message) => message.device !== device && isFor(message, role as Role) && !message.seen_by.includes(device),
  );
}

export const seenDraft = ({ id }: StaffMessage): Draft => ({ kind: "staff_message_seen", message: id });
