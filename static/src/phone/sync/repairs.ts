/** What somebody can do about a rejected record, or about a clock in doubt. */
import { refusal } from "../../battle/permissions";
import { afterRuling } from "../clock/offset";
import { write } from "../recording";
import type { Notebook } from "../storage/event-store";
import type { Held, Rejection } from "../storage/log";

export function sendAgain(notebook: Notebook, rejected: readonly Held[]): Promise<void> {
  return notebook.change((change) => {
    for (const held of rejected) change.amend(held, { rejection: undefined, epoch: undefined });
    change.cover.owing = true;
  });
}

/** It leaves the list and stays on the phone. If the desk readmits it, it counts again. */
export function setAside(notebook: Notebook, rejected: readonly Held[]): Promise<void> {
  return notebook.change((change) => {
    for (const held of rejected.filter(({ entry }) => entry.rejection)) {
      change.amend(held, { rejection: { ...(held.entry.rejection as Rejection), setAside: true } });
    }
  });
}

export function mayAdopt({ cover }: Notebook, { action }: Held): boolean {
  return action.device !== cover.identity.device && refusal(cover.identity, action) === null;
}

/** Records it again under this phone's name. It keeps its id and time, so it can never count twice. */
export function adopt(notebook: Notebook, rejected: readonly Held[]): Promise<void> {
  return notebook.change((change) => {
    const adopted = rejected.filter(({ entry }) => entry.rejection && !entry.rejection.setAside);
    for (const held of adopted)
      change.amend(held, { rejection: { ...(held.entry.rejection as Rejection), setAside: true } });
    write(
      change,
      adopted.map(({ action }) => action),
      notebook.platform,
    );
  });
}

/** `offset` is what the phone's own clock must gain to match a watch. */
export function setOffset(notebook: Notebook, offset: number): Promise<void> {
  return notebook.change(({ cover }) => {
    cover.clock = afterRuling(cover.clock, Math.round(offset));
    // News that a fast clock dated would pass for fresh long after it was.
    const now = cover.wallClock + cover.clock.offset;
    cover.syncedAt &&= Math.min(cover.syncedAt, now);
    cover.setupOrigin = { ...cover.setupOrigin, at: Math.min(cover.setupOrigin.at, now) };
  });
}
