// What the CCP screen adds for a referee with no event: his dead time, and a clean board.
import { useEffect, useState } from "preact/hooks";
import { faultSentence } from "../../components/forms/answers";
import { FieldForm } from "../../components/forms/field-form";
import { showObjection } from "../../components/recording/objection";
import { lastRecorded, showMessage } from "../../components/recording/undo-bar";
import { saveDrafts, showNotRecorded, undoTap, useRecord } from "../../components/recording/use-record";
import { readChanges, settingFields } from "../../components/settings/changes";
import { counted } from "../../lib/counted";
import type { Json } from "../../lib/json";
import { addBoard, changesToBook, isFromAnEarlierDay, removeBoard, renewBoard } from "../../phone/local/solo";
import { useBattle, usePhone, useScenario, useScenarioChoice, useSoloHome } from "../../session";
import { Button, Notice, Segmented, Sheet } from "../../ui";

const USUAL_MINUTES = [5, 10, 15, 20, 30, 45];

export function DeadTimeButton() {
  const [open, setOpen] = useState(false);
  return (
    <>
      <Button small onClick={() => setOpen(true)}>
        Dead time
      </Button>
      {open && <DeadTimeSheet onClose={() => setOpen(false)} />}
    </>
  );
}

function DeadTimeSheet({ onClose }: { onClose: () => void }) {
  const { numbers } = useBattle();
  const record = useRecord();
  const [answers, setAnswers] = useState<Json>({ dead_minutes: numbers.dead_minutes });
  const fields = settingFields(usePhone().setup.rulebook.settings)
    .filter(({ name }) => name === "dead_minutes")
    .map((field) => ({ ...field, label: "Another dead time", hint: "" }));
  const { fault } = readChanges(fields, numbers, { dead_minutes: answers.dead_minutes ?? null });
  const change = async (minutes: unknown) => {
    onClose();
    if (minutes === numbers.dead_minutes) return;
    await record({ kind: "scenario_amended", settings: { dead_minutes: minutes } }, `Dead time is now ${minutes} min.`);
  };
  const options = USUAL_MINUTES.map((value) => ({ value, label: `${value} min` }));
  return (
    <Sheet title="Dead time" onClose={onClose}>
      <p>It holds for men who arrive from now. Those who are waiting keep the time that you gave them.</p>
      <Segmented<unknown>
        label="Minutes"
        hideLabel
        columns={3}
        options={options}
        value={numbers.dead_minutes}
        onChange={change}
      />
      <FieldForm fields={fields} answers={answers} fault={fault} onChange={setAnswers} />
      <Button tone="primary" disabled={fault !== null} onClick={() => change(answers.dead_minutes)}>
        {fault ? faultSentence(fields, fault) : `Use ${answers.dead_minutes} min`}
      </Button>
      <Button tone="quiet" href="#/house-rules">
        House rules
      </Button>
    </Sheet>
  );
}

export function CleanBoardButton() {
  const phone = usePhone();
  const scenario = useScenario();
  const { subjects, ended_at } = useBattle();
  const [, choose] = useScenarioChoice();
  const latest = phone.setup.scenarios.at(-1) ?? scenario;
  if (latest.id !== scenario.id && ended_at !== null)
    return <Button onClick={() => choose(latest.id)}>Latest board</Button>;

  // The new board gets no record, so that Undo can remove it.
  const replace = async () => {
    const next = await addBoard(phone, scenario);
    if (ended_at !== null) return choose(next.id);
    const [end] = (await saveDrafts(phone, phone.battle(scenario.id), [{ kind: "scenario_ended" }])) ?? [];
    if (!end) return;
    choose(next.id);
    showMessage("The board is clean.", async () => {
      lastRecorded.set(null);
      if (!(await undoTap(phone, scenario.id, end.id))) return;
      choose(scenario.id);
      // If he has used the new board already, it stays, and a banner offers it.
      await removeBoard(phone, next).catch(() => {});
      showMessage("The old board is back.");
    });
  };
  const clean = async () => {
    const waiting = [...subjects.values()].filter(({ status }) => status === "at_ccp").length;
    const agreed = await showObjection({
      title: "Start a clean board?",
      message: `${waiting ? `${counted(waiting, "man is", "men are")} still waiting. ` : ""}This closes every clock.`,
      next: "This board's log is kept, under More, then Scenarios. A dead time that you set stays.",
      answers: ["Start a clean board"],
    });
    if (agreed) await replace().catch(showNotRecorded);
  };
  return <Button onClick={clean}>Clean board</Button>;
}

/** Also makes the phone reopen on this screen. */
export function BoardNotice() {
  const phone = usePhone();
  const scenario = useScenario();
  const [, setHome] = useSoloHome();
  const closed = useBattle().ended_at !== null;
  const old = isFromAnEarlierDay(phone, scenario);
  useEffect(() => setHome("ccp"), []);
  // If the phone is full, the old board stays and says so.
  useEffect(() => void renewBoard(phone).catch(() => {}), [old]);
  const isLatest = phone.setup.scenarios.at(-1)?.id === scenario.id;
  if (closed) return <Notice title="This board is closed">{isLatest && "Tap Clean board to start another."}</Notice>;
  return old ? (
    <Notice tone="warning" title={`This is the board of ${scenario.name}`}>
      {!("dead_minutes" in changesToBook(phone, scenario)) && <p>A clean board has today's dead time.</p>}
      <CleanBoardButton />
    </Notice>
  ) : null;
}
