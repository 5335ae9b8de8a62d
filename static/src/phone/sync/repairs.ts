/** What somebody can do about a rejected record, or about a clock in doubt. */
import { refusal } from "../../battle/permissions";
import { write } from "../recording";
import type { EventStore } from "../storage/event-store";
import type { HeldRecord } from "../storage/log";
import type { Rejection } from "../storage/pages";

export function sendAgain(store: EventStore, rejected: readonly HeldRecord[]): Promise<void> {
  return store.change((change) => {
    for (const held of rejected) change.amend(held, { rejection: undefined, epoch: undefined });
    change.meta.owing = true;
  });
}

/** It leaves the list and stays on the phone. If the desk readmits it, it counts again. */
export function setAside(store: EventStore, rejected: readonly HeldRecord[]): Promise<void> {
  return store.change((change) => {
    for (const held of rejected.filter(({ entry }) => entry.rejection)) {
      change.amend(held, { rejection: { ...(held.entry.rejection as Rejection), setAside: true } });
    }
  });
}

export function mayAdopt({ meta }: EventStore, { action }: HeldRecord): boolean {
  return action.device !== meta.identity.device && refusal(meta.identity, action) === null;
}

/** Records it again under this phone's name. It keeps its id and time, so it can never count twice. */
export function adopt(store: EventStore, rejected: readonly HeldRecord[]): Promise<void> {
  return store.change((change) => {
    const adopted = rejected.filter(({ entry }) => entry.rejection && !entry.rejection.setAside);
    for (const held of adopted)
      change.amend(held, { rejection: { ...(held.entry.rejection as Rejection), setAside: true } });
    write(
      change,
      adopted.map(({ action }) => action),
      store.platform,
    );
  });
}
