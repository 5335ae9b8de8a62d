import type { Action, Draft } from "../battle/actions";
import { clear } from "./clearance";
import { save, undoing } from "./drafts";
import { usePhone, useScenario, useScenarioChoice } from "./hooks";
import { lastRecorded, say } from "./undo-bar";

export type Recorder = (drafts: Draft | Draft[], words?: string, onUndone?: () => void) => Promise<Action[] | null>;

/**
 * Records drafts in the scenario on show, all or none. `words` go in the Undo bar and to a screen reader.
 * Null means that nothing was recorded, and that the user has been told why.
 */
export function useRecord(): Recorder {
  const phone = usePhone();
  const scenario = useScenario().id;
  const [, stayInScenario] = useScenarioChoice();
  return async (asked, words = "Recorded.", onUndone) => {
    const cleared = await clear(phone, phone.battle(scenario), [asked].flat());
    if (!cleared) return null;
    stayInScenario(scenario);
    const actions = await save(phone, phone.battle(scenario), cleared.drafts);
    if (!actions) return null;
    const undoable = actions.filter(({ kind }) => kind !== "undone").map(({ id }) => undoing(id));
    const undo = async () => {
      lastRecorded.set(null);
      if (!(await save(phone, phone.battle(scenario), undoable))) return;
      say("Undone.");
      onUndone?.();
    };
    say(cleared.caveat ?? words, undoable.length === actions.length ? undo : undefined);
    return actions;
  };
}
