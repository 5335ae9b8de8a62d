import { nameOf } from "../../battle";
import { optionsOf } from "../../components/recording/record-form";
import { useRecord } from "../../components/recording/use-record";
import { withoutTag } from "../../components/subjects/by-name";
import type { Picked } from "../../components/subjects/identify";
import { PickButton, subjectFields } from "../../components/subjects/pick-button";
import { useBattle, useScenarioState } from "../../session";
import { Button, Countdown, Notice, Segmented } from "../../ui";
import { StatusCard } from "../../ui/status-card";

const WAYS = { parachute: "Parachute", glider: "Glider" };

export function Drops() {
  const battle = useBattle();
  const record = useRecord();
  const [by, setBy] = useScenarioState<keyof typeof WAYS>("drop-by", "parachute");
  const glider = by === "glider";
  const seconds = Number(battle.numbers[glider ? "glider_seconds" : "descent_seconds"]);
  const noun = glider ? "Glider" : "Paratrooper";
  const drop = (who: Picked) => record({ kind: "dropped", ...subjectFields(who), by }, `${who.name} is landing.`);
  const subjects = [...battle.subjects.values()];
  const jumped = new Set(battle.parachuted).size;
  return (
    <>
      <Segmented label="Landing by" options={optionsOf(WAYS)} value={by} onChange={setBy} />
      <Notice rule={glider ? "IV.2.2.1" : "IV.2.1.5"}>
        <p>
          {glider ? "Everyone aboard stands" : "Each man stands"} still for {seconds} s, may not fire, and can be hit.
        </p>
      </Notice>
      <div class="row">
        <Button tone="primary" onClick={() => drop(withoutTag(battle, noun))}>
          Start a clock
        </Button>
        <PickButton question="Who is landing?" of="anyone" untagged={false} onPick={drop}>
          By tag
        </PickButton>
      </div>
      {!glider && <p class="muted">Dropped so far: {jumped}. With a tag, the app checks that he may jump.</p>}
      {subjects
        .filter(({ status }) => status === "descending")
        .map((one) => (
          <StatusCard
            key={one.id}
            title={nameOf(one)}
            detail={one.due_at === null ? "Stopped for the pause" : "Standing still"}
            figure={one.due_at === null ? undefined : <Countdown until={one.due_at} now={battle.at} />}
          >
            <Button onClick={() => record({ kind: "hit", subject: one.tag }, `${nameOf(one)} is hit.`)}>Hit</Button>
          </StatusCard>
        ))}
    </>
  );
}
