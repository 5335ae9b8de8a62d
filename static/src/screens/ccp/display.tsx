import type { Subject } from "../../battle";
import { groupBy } from "../../lib/group-by";
import { ccpName, useBattle, useClockTime, usePhone } from "../../session";
import { Screen, Section } from "../../ui";
import "./display.css";
import { compareNatural, useQueue } from "./queue";

const call = ({ number, name }: Subject) => number ?? name ?? "?";

/** For the waiting men to read from a few yards off: numbers under the time that they go back in. */
export function Display({ ccp }: { ccp: string }) {
  const phone = usePhone();
  const battle = useBattle();
  const time = useClockTime();
  const { ready, waiting } = useQueue(ccp);
  const reminder = String(battle.numbers.release_reminder ?? "");
  const byTime = groupBy(waiting, ({ due_at }) => (due_at === null ? "Paused" : time(due_at)));
  return (
    <Screen wide title={ccpName(phone.setup, ccp)} back="#/ccp" aside={<span class="figure">{time(battle.at)}</span>}>
      {ready.length > 0 && (
        <Section title={battle.paused ? "Back in when play resumes" : "Back in now"}>
          <div class="display-row display-ready">
            <Numbers men={ready} />
          </div>
          {reminder && <p>{reminder}</p>}
        </Section>
      )}
      <Section title="Back in at">
        {!waiting.length && <p class="empty">Nobody is waiting.</p>}
        <ul class="list display-times">
          {byTime.map(([when, men]) => (
            <li key={when} class="display-row">
              <strong>{when}</strong> <Numbers men={men} />
            </li>
          ))}
        </ul>
      </Section>
    </Screen>
  );
}

/** In order, so that a man can find his own. */
function Numbers({ men }: { men: Subject[] }) {
  const inOrder = [...men].sort((one, other) => compareNatural(call(one), call(other)));
  return (
    <span class="display-numbers">
      {inOrder.map((man) => (
        <span key={man.id}>{call(man)} </span>
      ))}
    </span>
  );
}
