import { lastRecorded } from "../components/recording/undo-bar";
import { useObservable } from "../lib/observable";
import { age, SECOND } from "../lib/time";
import type { Phone } from "../phone/phone";
import { sideSetting } from "../rules/book";
import { useBattle, useNow, usePhone, useScenarioChoice } from "../session";

/** On every screen: the scenario, the unsent count, the time since the last sync, and the emergency link. */
export function Header() {
  const phone = usePhone();
  const [scenario] = useScenarioChoice();
  const now = useNow(5 * SECOND);
  const [records, news, screen] = syncWords(phone, now);
  return (
    <div class={useObservable(lastRecorded) ? "band band-covered" : "band"}>
      <a class="band-scenario" href="#/scenarios">
        <strong>{scenario?.name ?? phone.setup.event.name}</strong> {scenario ? <DeadTime /> : <span>No scenario</span>}
      </a>
      <a class="band-sync" href={`#/${screen}`}>
        <strong>{records}</strong> <span>{news}</span>
      </a>
      <a class="band-emergency" href="#/emergency" aria-label="SOS: real emergency">
        SOS
      </a>
    </div>
  );
}

function DeadTime() {
  const { setup, identity } = usePhone();
  const { numbers } = useBattle();
  const own = setup.ccps.find(({ id }) => id === identity.ccp)?.side;
  const sides = own ? [own] : setup.sides.map(({ id }) => id);
  const times = new Set(sides.map((side) => sideSetting(numbers, "dead_minutes", side)));
  return <span>{[...times].join("/")} min dead time</span>;
}

/** Two lines, and the screen that explains them. */
function syncWords({ practice, solo, local, status: { unsent, syncedAt } }: Phone, now: number): string[] {
  if (practice) return ["Practice only", "nothing is sent", "practice"];
  if (solo) return ["No event", "this phone only", "tools"];
  if (local) return ["No server", "on phones only", "event"];
  const news = syncedAt === null ? "no news yet" : `news ${age(now - syncedAt)}`;
  return [unsent ? `${unsent} unsent` : "All sent", news, "readiness"];
}
