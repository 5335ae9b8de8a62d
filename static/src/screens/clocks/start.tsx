import { useState } from "preact/hooks";
import { CASUALTY, find, isStale } from "../../battle";
import { useRecord } from "../../components/recording/use-record";
import { type Picked, picked } from "../../components/subjects/identify";
import { subjectFields } from "../../components/subjects/pick-button";
import { SubjectPicker } from "../../components/subjects/subject-picker";
import { go } from "../../lib/router";
import { sideSetting } from "../../rules/book";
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

export function NewHit() {
  const battle = useBattle();
  const record = useRecord();
  const hit = async (who: Picked) => {
    const man = find(battle, who.subject);
    const minutes = sideSetting(battle.numbers, "bleed_out_minutes", man?.side ?? null);
    let words = minutes === null ? "is down" : `is down, and bleeds out in ${minutes} min`;
    if (man?.role === "medic") words = "is a medic, and walks to the CCP at once";
    if (man && CASUALTY.includes(man.status) && man.status !== "at_ccp" && !isStale(battle, man, battle.at)) {
      words = "was already a casualty, so nothing changes";
    }
    if (await record({ kind: "hit", ...subjectFields(who) }, `${who.name} ${words}.`)) backToClocks();
  };
  return (
    <Screen title="Who is down?" back="#/clocks">
      <SubjectPicker untagged="Casualty" onPick={hit} />
    </Screen>
  );
}

/** `of` is the patient, if he has been chosen already. */
export function NewTreatment({ of }: { of?: string }) {
  const battle = useBattle();
  const { numbers } = battle;
  const record = useRecord();
  const chosen = of ? find(battle, of) : null;
  const [patient, setPatient] = useState<Picked | null>(chosen && picked(chosen));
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
  const anyone = sideSetting(numbers, "anyone_treats", find(battle, patient.subject)?.side ?? null);
  return (
    <Screen
      title={anyone ? "Who is treating him?" : "Who is the medic?"}
      back={chosen ? "#/clocks" : () => setPatient(null)}
    >
      <p class="muted">Treating {patient.name}</p>
      <Menu
        items={recent.map((medic) => ({
          title: medic.name,
          hint: `Same ${anyone ? "man" : "medic"} as before`,
          onClick: () => treat(medic),
        }))}
      />
      <SubjectPicker key="medic" untagged={anyone ? "Comrade" : "Medic"} ignore={patient.subject} onPick={treat} />
    </Screen>
  );
}
