import { type Action, find, type State, type Subject } from "../../battle";
import { activeActions } from "../../components/recording/drafts";
import { consequencesOf } from "../../components/rulings/consequences";

/** The men who are walking to the CCP because they were aboard this vehicle. */
export function walkingFrom(vehicle: Subject, battle: State, log: readonly Action[]): Subject[] {
  const walking = [...battle.subjects.values()].filter(({ reason }) => reason === "aboard");
  if (!walking.length) return [];
  const standing = activeActions(log);
  const causes = standing
    .filter(({ kind, subject }) => kind === "knocked_out" && find(battle, subject)?.id === vehicle.id)
    .flatMap((knockOut) => [knockOut, ...consequencesOf(knockOut, log, standing)]);
  return walking.filter(({ cause }) => causes.some(({ id }) => id.toLowerCase() === cause));
}
