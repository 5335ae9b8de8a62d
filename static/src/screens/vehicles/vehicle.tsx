import { useMemo, useState } from "preact/hooks";
import { AWAY, is, nameOf, STATUS_WORDS, type Subject, type VehicleFacts } from "../../battle";
import { useRecord } from "../../components/recording/use-record";
import { vehicleClasses } from "../../components/rulings/vehicles";
import { Consents } from "../../components/subjects/consents";
import type { Picked } from "../../components/subjects/identify";
import { PickButton, subjectFields } from "../../components/subjects/pick-button";
import { route } from "../../lib/router";
import { duration } from "../../lib/time";
import { mayRecord, sideName, useBattle, useClockTime, usePhone, useRulebook } from "../../session";
import { Button, Citation, Screen, Section } from "../../ui";
import { StatusCard } from "../../ui/status-card";
import { Toggle } from "../../ui/toggle";
import { walkingFrom } from "./crew";
import { ADVICE, nextSteps } from "./steps";

export function VehicleScreen({ vehicle, facts }: { vehicle: Subject; facts: VehicleFacts }) {
  const phone = usePhone();
  const { setup } = phone;
  const refereeing = mayRecord(phone, "knocked_out");
  const { at } = useBattle();
  const record = useRecord();
  const clockTime = useClockTime();
  const classes = vehicleClasses(useRulebook());
  const [enemyThere, setEnemyThere] = useState(false);
  const [name, subject, due] = [nameOf(vehicle), vehicle.tag, vehicle.due_at];
  const [advice, rule] = ADVICE[vehicle.status] ?? [];
  const serving = is(vehicle, "wreck", "at_ccp", "descending");
  const left = due === null ? "Stopped for the pause" : due > at ? `${duration(due - at)} to go` : "Time served";
  const sides =
    vehicle.side === facts.owner_side ? sideName(setup, vehicle.side) : `Captured by ${sideName(setup, vehicle.side)}`;
  const steps = nextSteps(setup, vehicle, at, enemyThere).filter(({ draft }) => mayRecord(phone, draft.kind));
  return (
    <Screen title={name} back={route("vehicles")}>
      <StatusCard
        title={STATUS_WORDS[vehicle.status]}
        detail={[classes.get(facts.category ?? ""), sides, serving && left].filter(Boolean).join(" · ")}
        figure={serving && due !== null ? clockTime(due) : undefined}
        rule={rule}
      >
        {advice && <p>{advice}</p>}
        {refereeing && is(vehicle, "wreck") && (
          <Toggle label="The enemy holds the ground" checked={enemyThere} onChange={setEnemyThere} />
        )}
        {/* None is filled in: a filled "Knocked out" would read as the vehicle's state. */}
        <div class="row">
          {steps.map(({ label, draft, said }) => (
            <Button key={label} onClick={() => record({ ...draft, subject }, `${name} ${said}`)}>
              {label}
            </Button>
          ))}
        </div>
      </StatusCard>
      {refereeing && is(vehicle, "knocked_out", "to_ccp", "wreck") && <Occupants vehicle={vehicle} />}
      <Section title="The owner's word" aside={<Citation rule="III.1.3" />}>
        <Consents tag={subject} facts={facts} />
        {refereeing && <Capture vehicle={vehicle} facts={facts} />}
        {!is(vehicle, ...AWAY) && (
          <Button onClick={() => record({ kind: "withdrawn", subject }, `${name} is withdrawn.`)}>
            Broken down or withdrawn
          </Button>
        )}
      </Section>
    </Screen>
  );
}

function Occupants({ vehicle }: { vehicle: Subject }) {
  const record = useRecord();
  const { setup, actions } = usePhone();
  const battle = useBattle();
  const walking = useMemo(() => walkingFrom(vehicle, battle, actions), [vehicle.id, setup, actions]);
  const send = (who: Picked) =>
    record(
      { kind: "sent_to_ccp", ...subjectFields(who), reason: "aboard", vehicle: vehicle.tag },
      `${who.name} walks to the CCP.`,
    );
  return (
    <Section title="The men aboard" aside={<Citation rule="III.5.2" />}>
      <p class="muted">
        {walking.length
          ? `Walking in: ${walking.map(nameOf).join(", ")}.`
          : "Name them so that no medic treats them, or leave it to the CCP's scan."}
      </p>
      <PickButton question="Who was aboard?" untagged={false} onPick={send}>
        Name a man aboard
      </PickButton>
    </Section>
  );
}

function Capture({ vehicle, facts }: { vehicle: Subject; facts: VehicleFacts }) {
  const record = useRecord();
  const captors = usePhone().setup.sides.filter(({ id }) => id !== vehicle.side);
  return (
    <>
      {captors.map(({ id, name }) => {
        const words = `${id === facts.owner_side ? "Retaken" : "Captured"} by ${name}`;
        const capture = () => record({ kind: "captured", subject: vehicle.tag, side: id }, `${words}.`);
        return (
          <Button key={id} onClick={capture}>
            {words}
          </Button>
        );
      })}
    </>
  );
}
