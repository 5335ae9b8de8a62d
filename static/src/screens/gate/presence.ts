import {
  type Action,
  find,
  inOrder,
  isSignOut,
  type State,
  type Subject,
  shownPresent,
  standingActions,
} from "../../battle";

export type GatePresence = Subject["presence"] | "off_field";

/** "off_field" is a man who is on the site, but must be checked in before he plays again. */
export function presenceAtGate(man: Subject, battle: State, log: readonly Action[]): GatePresence {
  const presence = man.presence === "signed_out" && isSeenSinceSignOut(man, battle, log) ? "checked_in" : man.presence;
  return presence === "checked_in" && (man.status === "off_field" || (man.out && man.left_play))
    ? "off_field"
    : presence;
}

/** A replay reads one scenario. Like the desk's roll call, this reads them all. */
function isSeenSinceSignOut(man: Subject, battle: State, log: readonly Action[]): boolean {
  const names = (action: Action) => (isSignOut(action) ? [action.subject] : shownPresent(action));
  const last = standingActions(log)
    .filter(({ action }) => names(action).some((name) => name && find(battle, name)?.id === man.id))
    .sort(inOrder)
    .at(-1);
  return last !== undefined && !isSignOut(last.action);
}
