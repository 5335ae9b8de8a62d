import { nameOf } from "../../battle";
import { MINUTE } from "../../lib/time";
import { useBattle, useClockTime, usePhone } from "../../session";
import { Section } from "../../ui";

const LISTED_FOR = 10 * MINUTE;

/** Lists the treatments that ended recently, for a medic whose phone was locked at the time. */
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
