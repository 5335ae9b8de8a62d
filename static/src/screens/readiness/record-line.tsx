import type { Action } from "../../battle";
import { parseTime } from "../../fields/times";
import { dayAndTime } from "../../lib/time";
import type { Phone } from "../../phone/phone";
import { describeAuthor } from "../../session";

/** From the roster alone: a rejected record is in no scenario's state. */
export function RecordLine({ phone, action }: { phone: Phone; action: Action }) {
  const { people, vehicles, event } = phone.setup;
  const named = [...people, ...vehicles].find(({ tag }) => tag === action.subject);
  const who = named ? `${named.number} ${named.name}` : String(action.label ?? action.subject ?? "");
  const at = parseTime(action.at);
  return (
    <p>
      <strong class="readiness-kind">{action.kind.replaceAll("_", " ")}</strong> {who}{" "}
      <span class="muted">
        {Number.isNaN(at) ? "" : dayAndTime(at, event.timezone)} by {describeAuthor(phone, action.device)}
      </span>
    </p>
  );
}
