import { counted } from "../../lib/counted";
import { Notice } from "../../ui";

const secrets = (count: number) => counted(count, "confidential record");

/** On the phone that gives. */
export function StaysHere({ count }: { count: number }) {
  if (!count) return null;
  return (
    <Notice tone="warning" title={`${secrets(count)} will stay behind`}>
      Incident notes, scoring and civilian walk-ons reach the server only from the phone that made them, or through a
      referee's.
    </Notice>
  );
}

/** On the phone that receives. */
export function StayedBehind({ count }: { count: number }) {
  if (!count) return null;
  return (
    <Notice tone="warning" title={`${secrets(count)} stayed behind`}>
      This phone cannot take an incident note, scoring or a civilian walk-on to the server. The phone that made it must
      sync, or show its records to a referee with “A referee is scanning” ticked.
    </Notice>
  );
}
