import { useState } from "preact/hooks";
import type { Lane, Minefield } from "../../battle";
import { Recovery } from "../../components/mine-recovery";
import { useRecord } from "../../components/recording/use-record";
import type { Picked } from "../../components/subjects/identify";
import { PickButton, subjectFields } from "../../components/subjects/pick-button";
import { go, route } from "../../lib/router";
import { mayRecord, useBattle, useClockTime, usePhone, usePlayed } from "../../session";
import { useUnits } from "../../session/use-units";
import { Button, Citation, Menu, Notice, Screen, Section } from "../../ui";
import { Stepper } from "../../ui/stepper";
import { laneWords } from "./lane";
import { Picture } from "./picture";

const WIDEST_LANE = 30;

export function FieldScreen({ field }: { field: Minefield }) {
  const { lanes: all, ended_at } = useBattle();
  const lanes = all.filter((lane) => lane.field === field.id);
  const played = usePlayed();
  const fighting = mayRecord(usePhone(), "lane_begun") && played("mines") && ended_at === null;
  return (
    <Screen title={field.name} back={route("mines")}>
      {!field.allowed && (
        <Notice tone="warning" title="Laid against the rules. It stops nobody, but must be picked up." />
      )}
      <Picture field={field} lanes={lanes} />
      {fighting && <InPlay field={field} lanes={lanes} />}
      <Section title="Picking up" aside={<Citation rule="V.2.3" />}>
        <Recovery field={field} />
      </Section>
    </Screen>
  );
}

function InPlay({ field, lanes }: { field: Minefield; lanes: Lane[] }) {
  const battle = useBattle();
  const record = useRecord();
  const clockTime = useClockTime();
  const { unit, units } = useUnits();
  const widest = Math.min(WIDEST_LANE, field.width_yd);
  const [width_yd, setWidth] = useState(Math.min(Number(battle.numbers.mine_square_yd), widest));
  const begin = async () => {
    const [lane] = (await record({ kind: "lane_begun", field: field.id, width_yd }, "The lane is begun.")) ?? [];
    if (lane) go(route("mines", field.id, lane.id));
  };
  const kill = (who: Picked) =>
    record({ kind: "hit", ...subjectFields(who), cause: "mine" }, `${who.name} is lost to a mine.`);
  return (
    <>
      <Section title="Lanes" aside={<Citation rule="V.2.1" />}>
        <Menu
          items={lanes.map((lane, place) => ({
            title: `Lane ${place + 1}, ${lane.width_yd} ${unit} wide`,
            hint: laneWords(battle, field, lane),
            badge: lane.opens_at !== null && clockTime(lane.opens_at),
            href: route("mines", field.id, lane.id),
          }))}
        />
        <Stepper
          label="Lane width"
          hint={units}
          least={1}
          most={widest}
          steps={[1]}
          value={width_yd}
          onChange={setWidth}
        />
        <Button tone="primary" onClick={begin}>
          Start a lane
        </Button>
      </Section>
      <Section title="Casualties" aside={<Citation rule={field.taped ? "V.1.1.2" : "V.1.2.3"} />}>
        <PickButton question="Who?" of="anyone" onPick={kill}>
          {field.taped ? "Someone entered the field" : "A mine caught someone"}
        </PickButton>
      </Section>
    </>
  );
}
