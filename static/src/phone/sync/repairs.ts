/** What the user can do with rejected records. */
import { refusal } from "../../battle";
import { recordActions } from "../recording";
import type { Change, EventStore } from "../storage/event-store";
import type { HeldRecord } from "../storage/log";

export function sendAgain(store: EventStore, rejected: readonly HeldRecord[]): Promise<void> {
  return store.change((change) => {
    for (const held of rejected) change.amend(held, { rejection: undefined, epoch: undefined });
    change.meta.owing = true;
  });
}

function markSetAside(change: Change, rejected: readonly HeldRecord[]): void {
  for (const held of rejected) {
    const { rejection } = held.entry;
    if (rejection) change.amend(held, { rejection: { ...rejection, setAside: true } });
  }
}

/** Hides them from the list but keeps them. If the desk readmits one, it counts again. */
export function setAside(store: EventStore, rejected: readonly HeldRecord[]): Promise<void> {
  return store.change((change) => markSetAside(change, rejected));
}

export function mayAdopt({ meta }: EventStore, { action }: HeldRecord): boolean {
  return action.device !== meta.identity.device && refusal(meta.identity, action) === null;
}

/** Records it again under this phone's name. It keeps its id and time, so it can never count twice. */
export function adopt(store: EventStore, rejected: readonly HeldRecord[]): Promise<void> {
  return store.change((change) => {
    const adopted = rejected.filter(({ entry }) => entry.rejection && !entry.rejection.setAside);
    markSetAside(change, adopted);
    const actions = adopted.map(({ action }) => action);
    recordActions(change, actions, store.platform);
  });
}
