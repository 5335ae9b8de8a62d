import { nameOf } from "../../battle/core/subjects";
import { MINUTE } from "../../lib/time";
import { useBattle, useClockTime, usePhone } from "../../session/hooks";
import { Section } from "../../ui/screen";

const LISTED_FOR = 10 * MINUTE;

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
          <li key={man.id} class="lines list-row">
            <strong>{nameOf(man)}</strong> <span>Back in play at {time(man.since ?? battle.at)}</span>
          </li>
        ))}
      </ul>
    </Section>
  );
}
