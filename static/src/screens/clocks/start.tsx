import { useState } from "preact/hooks";
import { useRecord } from "../../components/recording/use-record";
import type { Picked } from "../../components/subjects/identify";
import { subjectFields } from "../../components/subjects/pick-button";
import { SubjectPicker } from "../../components/subjects/subject-picker";
import { go } from "../../lib/router";
import { useBattle, useScenarioState } from "../../session";
import { Menu, Screen } from "../../ui";

const MEDICS_REMEMBERED = 2;

const backToClocks = () => go("#/clocks", { replace: true });

export function NewPrisoner() {
  const { numbers } = useBattle();
  const record = useRecord();
  const capture = async ({ subject, label, name }: Picked) => {
    const words = `${name} is held, for ${numbers.prisoner_minutes} min at most.`;
    if (await record({ kind: "captured", subject, label }, words)) backToClocks();
  };
  return (
    <Screen title="Who is the prisoner?" back="#/clocks">
      <SubjectPicker untagged="Prisoner" onPick={capture} />
    </Screen>
  );
}

export function NewTreatment() {
  const { numbers } = useBattle();
  const record = useRecord();
  const [patient, setPatient] = useState<Picked | null>(null);
  const [recent, setRecent] = useScenarioState<Picked[]>("recent-medics", []);
  if (!patient) {
    return (
      <Screen title="Who is the patient?" back="#/clocks">
        <SubjectPicker untagged="Patient" onPick={setPatient} />
      </Screen>
    );
  }
  const treat = async (medic: Picked) => {
    const draft = { kind: "treatment_started", ...subjectFields(patient), medic: medic.subject } as const;
    if (!(await record(draft, `${patient.name} is being treated, for ${numbers.treatment_minutes} min.`))) return;
    const others = recent.filter(({ subject }) => subject !== medic.subject);
    if (!medic.label) setRecent([medic, ...others].slice(0, MEDICS_REMEMBERED));
    backToClocks();
  };
  return (
    <Screen title="Who is the medic?" back={() => setPatient(null)}>
      <p class="muted">Treating {patient.name}</p>
      <Menu
        items={recent.map((medic) => ({
          title: medic.name,
          hint: "Same medic as before",
          onClick: () => treat(medic),
        }))}
      />
      <SubjectPicker key="medic" untagged="Medic" ignore={patient.subject} onPick={treat} />
    </Screen>
  );
}
