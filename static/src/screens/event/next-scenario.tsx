import { useState } from "preact/hooks";
import type { Scenario } from "../../battle";
import { type ScenarioAnswers, ScenarioForm, useScenarioAnswers } from "../../components/local/scenario-form";
import { useStartScenario } from "../../components/recording/scenario-controls";
import { go } from "../../lib/router";
import { MINUTE } from "../../lib/time";
import { editSetup } from "../../phone/local/editing";
import { addScenario } from "../../phone/local/setup-parts";
import { changesToBook } from "../../phone/local/solo";
import { useBattle, useNow, usePhone, useScenario } from "../../session";
import { Button, Screen, TextField } from "../../ui";
import { useAttempt } from "../../ui/use-attempt";

export function NextScenario() {
  const phone = usePhone();
  const current = useScenario();
  const { ended_at, starts_at: began } = useBattle();
  const now = useNow(MINUTE);
  const start = useStartScenario();
  const [name, setName] = useState("");
  const [answers, setAnswers] = useState<ScenarioAnswers>(() => ({
    when: null,
    edits: changesToBook(phone, current),
    houseRules: current.house_rules,
  }));
  const [attempt, fault] = useAttempt();
  const read = useScenarioAnswers(phone.setup, answers, now);
  const problem = name.trim() ? read.problem : "Give the scenario a name.";
  const ending =
    !answers.when &&
    ended_at === null &&
    began <= now &&
    `This ends ${current.name}. If men are waiting, you are asked about their clocks.`;
  const add = async () => {
    const { starts_at, settings, house_rules } = read;
    let added: Scenario | undefined;
    await editSetup(phone, (setup) => {
      added = addScenario(setup, { name, starts_at, settings, house_rules }, phone.store.platform);
    });
    go("#/scenarios", { replace: true });
    if (added && !answers.when) await start(added);
  };
  const footer = (
    <>
      {fault || ((problem || ending) && <p class="muted">{problem || ending}</p>)}
      <Button tone="primary" disabled={Boolean(problem)} onClick={() => attempt(add())}>
        {answers.when ? "Add the scenario" : "Start the scenario"}
      </Button>
    </>
  );
  return (
    <Screen title="Add a scenario" back="#/event" footer={footer}>
      <TextField label="Name of the scenario" placeholder="Sunday" value={name} onChange={setName} maxLength={200} />
      <ScenarioForm answers={answers} read={read} now={now} onChange={setAnswers} />
      <p class="muted">Other phones get it by Phone to phone.</p>
    </Screen>
  );
}
