import { useState } from "preact/hooks";
import { optionsOf, useForm } from "../../components/recording/record-form";
import { useRecord } from "../../components/recording/use-record";
import type { Picked } from "../../components/subjects/identify";
import { PickButton } from "../../components/subjects/pick-button";
import { useBattle, useClockTime } from "../../session";
import { Button, Segmented, TextField } from "../../ui";
import { StatusCard } from "../../ui/status-card";
import { Stepper } from "../../ui/stepper";

const STRUCTURES = {
  bridge: "Bridge",
  wooden_bridge: "Wooden bridge",
  building: "Building",
  fortification: "Fortification",
};
const METHODS = { charge: "Demolition charge", burning: "Burning" };

export function Structures() {
  const { structures } = useBattle();
  const record = useRecord();
  const clockTime = useClockTime();
  const [adding, setAdding] = useState(false);
  if (adding) return <Demolition place={structures.length + 1} onDone={() => setAdding(false)} />;
  return (
    <>
      {structures.length === 0 && <p class="empty">Nothing has been destroyed in this scenario.</p>}
      {structures.map(({ id, name, destroyed_at, repaired_at }) => (
        <StatusCard
          key={id}
          title={`${name}: ${repaired_at === null ? "Destroyed" : "Repaired"}`}
          detail={
            repaired_at === null
              ? `Since ${clockTime(destroyed_at)}. Only real work mends it.`
              : `At ${clockTime(repaired_at)}`
          }
          rule="V.3.4"
        >
          {repaired_at === null && (
            <Button onClick={() => record({ kind: "structure_repaired", structure: id }, `${name} is repaired.`)}>
              Repaired
            </Button>
          )}
        </StatusCard>
      ))}
      <Button tone="primary" onClick={() => setAdding(true)}>
        Record a demolition
      </Button>
    </>
  );
}

function Demolition({ place, onDone }: { place: number; onDone: () => void }) {
  const record = useRecord();
  const [inside, setInside] = useState<Picked[]>([]);
  const { values, bind } = useForm({
    name: "",
    structure: "bridge" as keyof typeof STRUCTURES,
    method: "charge" as keyof typeof METHODS,
    gallons: 1,
  });
  const { structure, gallons } = values;
  const method = structure === "wooden_bridge" ? values.method : "charge";
  const name = values.name.trim() || `${STRUCTURES[structure]} ${place}`;
  const destroy = async () => {
    const draft = {
      kind: "structure_destroyed",
      name,
      structure,
      method,
      inside: inside.map(({ subject }) => subject),
    } as const;
    const said = `${name} is destroyed. Have it marked.`;
    if (await record(method === "burning" ? { ...draft, gallons } : draft, said)) onDone();
  };
  const add = (who: Picked) => setInside([...inside.filter(({ subject }) => subject !== who.subject), who]);
  return (
    <>
      <Segmented label="What" options={optionsOf(STRUCTURES)} columns={2} {...bind("structure")} />
      {structure === "wooden_bridge" && <Segmented label="How" options={optionsOf(METHODS)} {...bind("method")} />}
      {method === "burning" && (
        <Stepper label="Gallons" hint="Marked as petrol before play" steps={[1]} {...bind("gallons")} />
      )}
      <TextField label="Name" placeholder={name} maxLength={60} {...bind("name")} />
      <p>Everyone in or on it is a casualty{inside.length ? `: ${inside.map((who) => who.name).join(", ")}` : ""}.</p>
      <PickButton question="Who was there?" of="anyone" untagged={false} onPick={add}>
        Name a casualty
      </PickButton>
      <div class="row">
        <Button onClick={onDone}>Cancel</Button>
        <Button tone="primary" onClick={destroy}>
          Destroyed
        </Button>
      </div>
    </>
  );
}
