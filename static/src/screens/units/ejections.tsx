import { useState } from "preact/hooks";
import { nameOf } from "../../battle";
import { optionsOf, useForm } from "../../components/recording/record-form";
import { useRecord } from "../../components/recording/use-record";
import type { Picked } from "../../components/subjects/identify";
import { PickButton, subjectFields } from "../../components/subjects/pick-button";
import { useBattle } from "../../session";
import { Button, Segmented, TextField } from "../../ui";
import { StatusCard } from "../../ui/status-card";

const GROUNDS = [
  { value: "uncooperative_prisoner", label: "Defied his captors", rule: "I.3.1", scope: "event" },
  { value: "vehicle_abuse", label: "Abused a vehicle", rule: "III.1.7", scope: "event" },
  { value: "false_answer", label: "Lied about what he carried", rule: "IV.3.5.2", scope: "day" },
  { value: undefined, label: "Another reason", rule: undefined, scope: "day" },
] as const;
type Ground = (typeof GROUNDS)[number]["value"];
const SCOPES = { day: "The rest of the day", event: "The whole event" };

export function Ejections() {
  const record = useRecord();
  const [who, setWho] = useState<Picked | null>(null);
  const removed = [...useBattle().subjects.values()].filter(({ status }) => status === "removed");
  if (who) return <Ejection who={who} onDone={() => setWho(null)} />;
  return (
    <>
      {removed.length === 0 && <p class="empty">Nobody has been ejected.</p>}
      {removed.map((man) => {
        const ground = GROUNDS.find(({ value }) => value === man.reason);
        const detail = [SCOPES[man.due_at === null ? "event" : "day"], ground?.label].filter(Boolean).join(" · ");
        const lift = () => record({ kind: "ejection_lifted", subject: man.tag }, `${nameOf(man)} may play again.`);
        return (
          <StatusCard key={man.id} title={nameOf(man)} detail={detail} rule={ground?.rule}>
            <Button onClick={lift}>Lift the ejection</Button>
          </StatusCard>
        );
      })}
      <PickButton tone="primary" question="Who is ejected?" untagged={false} onPick={setWho}>
        Eject someone
      </PickButton>
    </>
  );
}

function Ejection({ who, onDone }: { who: Picked; onDone: () => void }) {
  const record = useRecord();
  const { values, bind } = useForm({
    ground: null as Ground | null,
    scope: null as keyof typeof SCOPES | null,
    reason: "",
  });
  const scope = values.scope || GROUNDS.find(({ value }) => value === values.ground)?.scope;
  const eject = async () => {
    if (!scope) return;
    const details = { scope, ground: values.ground, reason: values.reason.trim() || undefined };
    if (await record({ kind: "ejected", ...subjectFields(who), ...details }, `${who.name} is ejected.`)) onDone();
  };
  return (
    <>
      <p>
        <strong>{who.name}</strong>
      </p>
      <Segmented<Ground> label="Why" options={GROUNDS} columns={2} {...bind("ground")} />
      <Segmented label="For" options={optionsOf(SCOPES)} {...bind("scope")} value={scope} />
      <TextField label="Note" hint="All staff can read it." maxLength={500} {...bind("reason")} />
      <p class="muted">A CCP's scan will stop him once its phone has this record. Tell the marshals by radio too.</p>
      <div class="row">
        <Button onClick={onDone}>Cancel</Button>
        <Button tone="primary" disabled={values.ground === null} onClick={eject}>
          Eject
        </Button>
      </div>
    </>
  );
}
