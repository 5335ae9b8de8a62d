import { lastRecorded } from "../components/recording/undo-bar";
import { useObservable } from "../lib/observable";
import { age, SECOND } from "../lib/time";
import type { Phone } from "../phone/phone";
import { useBattle, useNow, usePhone, useScenarioChoice } from "../session";

/** On every screen: the scenario, the unsent count, the time since the last sync, and the emergency link. */
export function Header() {
  const phone = usePhone();
  const [scenario] = useScenarioChoice();
  const now = useNow(5 * SECOND);
  const [records, news] = syncWords(phone, now);
  return (
    <div class={useObservable(lastRecorded) ? "band band-covered" : "band"}>
      <a class="band-scenario" href="#/scenarios">
        <strong>{scenario?.name ?? phone.setup.event.name}</strong> {scenario ? <DeadTime /> : <span>No scenario</span>}
      </a>
      <a class="band-sync" href={phone.practice ? "#/practice" : "#/readiness"}>
        <strong>{records}</strong> <span>{news}</span>
      </a>
      <a class="band-emergency" href="#/emergency" aria-label="SOS: real emergency">
        SOS
      </a>
    </div>
  );
}

function DeadTime() {
  return <span>{String(useBattle().numbers.dead_minutes)} min dead time</span>;
}

function syncWords({ practice, status: { unsent, syncedAt } }: Phone, now: number): [string, string] {
  if (practice) return ["Practice only", "nothing is sent"];
  return [unsent ? `${unsent} unsent` : "All sent", syncedAt === null ? "no news yet" : `news ${age(now - syncedAt)}`];
}
