import type { Action } from "../../battle/actions";
import { find } from "../../battle/directory";
import { standingActions } from "../../battle/log";
import type { Kinds } from "../../battle/setup";
import type { State, Subject } from "../../battle/state";
import { consequencesOf } from "../../judging/consequences";

/** The men who are walking to the CCP because they were aboard this vehicle. */
export function walkingFrom(vehicle: Subject, battle: State, kinds: Kinds, log: readonly Action[]): Subject[] {
  const walking = [...battle.subjects.values()].filter(({ reason }) => reason === "aboard");
  if (!walking.length) return [];
  const standing = standingActions(kinds, log).map(({ action }) => action);
  const causes = standing
    .filter(({ kind, subject = "" }) => kind === "knocked_out" && find(battle, subject)?.id === vehicle.id)
    .flatMap((knockOut) => [knockOut, ...consequencesOf(knockOut, log, standing)]);
  return walking.filter(({ cause }) => causes.some(({ id }) => id.toLowerCase() === cause));
}
