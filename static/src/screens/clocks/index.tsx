import type { AreaProps } from "../../app/area";
import { useBattle, usePhone } from "../../app/hooks";
import { mayRecord } from "../../app/roles";
import type { Status } from "../../battle/state";
import { Button } from "../../ui/button";
import { Screen, Section } from "../../ui/screen";
import { useSteady } from "../../ui/steady";
import { ClockCard } from "./clock-card";
import "./clocks.css";
import { PauseButton } from "./pause";
import { Revived } from "./revived";
import { NewPrisoner, NewTreatment } from "./start";

const SECTIONS: [title: string, statuses: Status[]][] = [
  ["Prisoners", ["release_due", "prisoner"]],
  ["Treatments", ["treating"]],
  ["Descending", ["descending"]],
];

export default function Clocks({ path: [view] }: AreaProps) {
  if (view === "prisoner") return <NewPrisoner />;
  return view === "treatment" ? <NewTreatment /> : <RunningClocks />;
}

function RunningClocks() {
  const phone = usePhone();
  const battle = useBattle();
  const timed = [...battle.subjects.values()]
    .filter(({ status }) => SECTIONS.some(([, statuses]) => statuses.includes(status)))
    .sort((one, other) => (one.due_at ?? Infinity) - (other.due_at ?? Infinity) || 0);
  const [shown, steady] = useSteady(timed);
  const footer = (
    <div class="row">
      {mayRecord(phone, "captured") && (
        <Button tone="primary" href="#/clocks/prisoner">
          Prisoner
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
        {!shown.length && (
          <p class="empty">No clock is running. A clock stays right if you lock or restart the phone.</p>
        )}
        {SECTIONS.map(([title, statuses]) => {
          const men = shown.filter(({ status }) => statuses.includes(status));
          return (
            men.length > 0 && (
              <Section key={title} title={`${title} (${men.length})`}>
                {men.map((man) => (
                  <ClockCard key={man.id} man={man} />
                ))}
              </Section>
            )
          );
        })}
        <Revived />
      </div>
    </Screen>
  );
}
