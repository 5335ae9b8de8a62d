/** The twin of `incident_spots` in `battle/features/incident_spots.py`. */

import { type Action, authorPost, inOrder, isReferee, standingActions } from "../battle";
import type { Identity } from "../phone/storage/database";
import type { Point } from "./map/viewer";

const KINDS = ["incident", "incident_pinned", "incident_closed", "undone"];

export interface Incident {
  id: string;
  at: number;
  note: string;
  subject?: string | null;
  device?: string | null;
  closed: boolean;
  spot?: Point;
}

/** Those that this phone may read, oldest first, each with its latest spot. */
export function readableIncidents(actions: readonly Action[], { role, device }: Identity): Incident[] {
  const standing = standingActions(actions.filter(({ kind }) => KINDS.includes(kind))).sort(inOrder);
  return standing.flatMap(({ id, at, action: incident }) => {
    if (incident.kind !== "incident" || !(isReferee(role) || incident.device === device)) return [];
    const pinsIt = ({ action }: { action: Action }) =>
      action.kind === "incident_pinned" &&
      action.incident?.toLowerCase() === id &&
      (action.device === incident.device || isReferee(authorPost(action.device)?.role ?? "gate"));
    const pin = standing.findLast(pinsIt)?.action as Action<"incident_pinned"> | undefined;
    const closed = standing.some(
      ({ action }) => action.kind === "incident_closed" && action.incident?.toLowerCase() === id,
    );
    return {
      id,
      at,
      closed,
      subject: incident.subject,
      device: incident.device,
      note: incident.note ?? "",
      spot: pin && [pin.x, pin.y],
    };
  });
}
