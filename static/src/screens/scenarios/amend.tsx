import { useState } from "preact/hooks";
import type { Draft } from "../../battle";
import { type Fault, faultSentence } from "../../components/forms/answers";
import { FieldForm } from "../../components/forms/field-form";
import { useRecord } from "../../components/recording/use-record";
import { type Field, InputError, readInput } from "../../fields/inputs";
import type { Json } from "../../lib/json";
import { go } from "../../lib/router";
import type { SettingDescription } from "../../rules/book";
import { useBattle, usePhone, useScenarioState } from "../../session";
import { describeChanges } from "../../session/action-text";
import { Button, Screen, TextField } from "../../ui";

type Amendable = Field & SettingDescription;

/** Safety rules cannot be changed, and the penetration chart is edited at the desk. */
function amendable(settings: SettingDescription[]): Amendable[] {
  return settings.flatMap((setting) =>
    setting.safety || setting.type === "chart" ? [] : [{ ...setting, required: setting.value !== null, default: null }],
  );
}

/** What differs from the numbers in force, checked as the server will check it. */
function readChanges(fields: Amendable[], numbers: Json, edits: Json): { changes: Json; fault: Fault | null } {
  const changes: Json = {};
  try {
    for (const field of fields.filter(({ name }) => name in edits)) {
      const edit = edits[field.name];
      if (edit === null && field.required) throw new InputError(field.name, "cannot be left empty");
      const value = edit === null ? null : readInput(field, edit, field.name);
      if (value !== (numbers[field.name] ?? null)) changes[field.name] = value;
    }
    return { changes, fault: null };
  } catch (fault) {
    if (fault instanceof InputError) return { changes, fault };
    throw fault;
  }
}

export function Amend() {
  const { setup } = usePhone();
  const { numbers } = useBattle();
  const record = useRecord();
  const [edits, setEdits] = useScenarioState<Json>("amendment", {});
  const [typedNote, setNote] = useScenarioState("amendment-note", "");
  const [opened, open] = useState<string | null>(null);
  const fields = amendable(setup.rulebook.settings);
  const groups = [...new Set(fields.filter(({ common }) => !common).map(({ group }) => group))];
  const { changes, fault } = readChanges(fields, numbers, edits);
  const note = typedNote.trim();
  const numbersSaid = describeChanges(setup, changes).join("; ");
  const summary = numbersSaid ? `${numbersSaid}.` : note;
  const clear = () => {
    setEdits({});
    setNote("");
  };

  const form = (some: Amendable[]) => {
    const answers = Object.fromEntries(
      some.map(({ name }) => [name, (name in edits ? edits : numbers)[name] ?? undefined]),
    );
    const edit = (next: Json) => {
      const touched = Object.entries(next).filter(([name, value]) => value !== answers[name]);
      setEdits({ ...edits, ...Object.fromEntries(touched.map(([name, value]) => [name, value ?? null])) });
    };
    const ours = some.some(({ name }) => name === fault?.field) ? fault : null;
    return <FieldForm fields={some} answers={answers} onChange={edit} fault={ours} />;
  };
  const amend = async () => {
    const amendment: Draft<"scenario_amended"> = { kind: "scenario_amended", settings: changes, ...(note && { note }) };
    if (!(await record(amendment, `Amended. ${summary}`))) return;
    clear();
    go("#/scenarios", { replace: true });
  };
  const footer = (
    <>
      <p class={fault ? "field-error" : "muted"}>
        {fault
          ? faultSentence(fields, fault)
          : numbersSaid || (note ? "No number changes." : "Nothing has been changed.")}
      </p>
      <Button tone="primary" disabled={!summary || fault !== null} onClick={amend}>
        Record the amendment
      </Button>
    </>
  );
  const discard = (summary || fault) && (
    <Button small onClick={clear}>
      Discard
    </Button>
  );
  return (
    <Screen title="Amend the rules" back="#/scenarios" aside={discard} footer={footer}>
      <p>Times already given stand. A change applies to later arrivals, once their CCP's phone has it.</p>
      <TextField label="Reason, or a new rule in words" value={typedNote} onChange={setNote} maxLength={500} />
      {form(fields.filter(({ common }) => common))}
      {groups.map((group) => (
        <div key={group} class="stack">
          <Button pressed={opened === group} onClick={() => open(opened === group ? null : group)}>
            {group}
          </Button>
          {opened === group && form(fields.filter((field) => !field.common && field.group === group))}
        </div>
      ))}
    </Screen>
  );
}
