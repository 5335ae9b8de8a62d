import { type Draft, isReferee, type Role, type StaffMessage, type State } from "../../battle";
import type { Phone } from "../../phone/phone";

export const isFor = ({ to }: StaffMessage, role: Role) => !to || to === (isReferee(role) ? "referee" : role);

/** Those that are for this phone and that it has not marked as seen, oldest first. */
export function unseenMessages({ identity: { device, role } }: Phone, battle: State): StaffMessage[] {
  return battle.staff_messages.filter(
    (message) => message.device !== device && isFor(message, role as Role) && !message.seen_by.includes(device),
  );
}

export const seenDraft = ({ id }: StaffMessage): Draft => ({ kind: "staff_message_seen", message: id });
