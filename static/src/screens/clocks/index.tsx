import type { Status, Subject } from "../../battle";
import { isRefereesPhone, mayRecord, type RouteProps, useBattle, usePhone } from "../../session";
import { Button, Screen, Section, useFrozenOnTouch } from "../../ui";
import { setForAnySide } from "./changes";
import { ClockCard } from "./clock-card";
import "./clocks.css";
import { Lives } from "./lives";
import { LostClocks } from "./lost-clocks";
import { OtherClocks } from "./other-clocks";
import { PauseButton } from "./pause";
import { BledOut, Revived } from "./revived";
import { NewHit, NewPrisoner, NewTreatment } from "./start";

const SECTIONS: [title: string, statuses: Status[]][] = [
  ["Bleeding out", ["down"]],
  ["Treatments", ["treating"]],
  ["Prisoners", ["release_due", "prisoner"]],
  ["Descending", ["descending"]],
];

export default function Clocks({ path: [view, patient] }: RouteProps) {
  if (view === "prisoner") return <NewPrisoner />;
  if (view === "hit") return <NewHit />;
  return view === "treatment" ? <NewTreatment key={patient} of={patient} /> : <RunningClocks />;
}

function RunningClocks() {
  const phone = usePhone();
  const battle = useBattle();
  const timed = [...battle.subjects.values()]
    .filter(({ status, clock }) => clock && SECTIONS.some(([, statuses]) => statuses.includes(status)))
    .sort((one, other) => (one.due_at ?? Infinity) - (other.due_at ?? Infinity) || 0);
  const [shown, steady] = useFrozenOnTouch(timed);
  const own = (man: Subject) => man.cause_device === phone.identity.device;
  const footer = (
    <div class="row">
      {mayRecord(phone, "captured") && (
        <Button tone="primary" href="#/clocks/prisoner">
          Prisoner
        </Button>
      )}
      {mayRecord(phone, "hit") && setForAnySide(battle, "bleed_out_minutes") && (
        <Button tone="primary" href="#/clocks/hit">
          Man down
        </Button>
      )}
      {mayRecord(phone, "treatment_started") && (
        <Button tone="primary" href="#/clocks/treatment">
          Treatment
        </Button>
      )}
    </div>
  );
  return (
    <Screen title="Clocks" aside={<PauseButton />} footer={phone.identity.role !== "gate" && footer}>
      <div class="stack" {...steady}>
        <LostClocks />
        {!shown.length && (
          <p class="empty">No man is being timed. A clock stays right if you lock or restart the phone.</p>
        )}
        <Sections men={shown.filter(own)} />
        <BledOut />
        <Revived />
        {isRefereesPhone(phone) && <OtherClocks />}
        <Sections men={shown.filter((man) => !own(man))} suffix=" on other phones" />
        {isRefereesPhone(phone) && <Lives />}
      </div>
    </Screen>
  );
}

function Sections({ men, suffix = "" }: { men: Subject[]; suffix?: string }) {
  return SECTIONS.map(([title, statuses]) => {
    const some = men.filter(({ status }) => statuses.includes(status));
    return (
      some.length > 0 && (
        <Section key={title} title={`${title}${suffix} (${some.length})`}>
          {some.map((man) => (
            <ClockCard key={man.id} man={man} />
          ))}
        </Section>
      )
    );
  });
}
