import { useEffect, useRef } from "preact/hooks";
import { announce } from "../../app/announce";
import { useBattle, useClockTime, usePhone } from "../../app/hooks";
import { nameOf } from "../../battle/directory";
import type { State, Status } from "../../battle/state";
import { Section } from "../../ui/screen";
import { MINUTE } from "../../ui/time";

const LISTED_FOR = 10 * MINUTE;
const BUZZ_MS = [300, 150, 300];
const CALLS: Partial<Record<`${Status} ${Status}`, string>> = {
  "prisoner release_due": "Release now.",
  "treating in_play": "Back in play.",
};

/** Says so, and buzzes if the phone can, when a clock runs out while the screen is open. */
export function useTimeUp(battle: State): void {
  const before = useRef(new Map<string, Status>());
  useEffect(() => {
    const men = [...battle.subjects.values()];
    const calls = men.flatMap((man) => {
      const was = before.current.get(man.id);
      const call = was && man.cause && CALLS[`${was} ${man.status}`];
      return call ? [`${nameOf(man)}: ${call}`] : [];
    });
    before.current = new Map(men.map(({ id, status }) => [id, status]));
    if (!calls.length) return;
    announce(calls.join(" "));
    if (navigator.userActivation?.hasBeenActive) navigator.vibrate?.(BUZZ_MS);
  }, [battle]);
}

/** A treatment ends by itself. This tells a medic who has just unlocked his phone that it did. */
export function Revived() {
  const { actions } = usePhone();
  const battle = useBattle();
  const time = useClockTime();
  const treated = (cause: string | null) => actions.findLast(({ id }) => id === cause)?.kind.startsWith("treatment_");
  const men = [...battle.subjects.values()].filter(
    ({ status, since, cause }) => status === "in_play" && since && battle.at - since < LISTED_FOR && treated(cause),
  );
  if (!men.length) return null;
  return (
    <Section title="Treated">
      <ul class="list">
        {men.map((man) => (
          <li key={man.id} class="spread clock-done">
            <strong>{nameOf(man)}</strong> <span>Back in play at {time(man.since ?? battle.at)}</span>
          </li>
        ))}
      </ul>
    </Section>
  );
}
