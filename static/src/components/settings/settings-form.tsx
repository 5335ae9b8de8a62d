import { useState } from "preact/hooks";
import type { Json } from "../../lib/json";
import { fieldInUnits } from "../../rules/book-units";
import { Button } from "../../ui";
import type { Fault } from "../forms/answers";
import { FieldForm } from "../forms/field-form";
import { type SettingField, shownValue } from "./changes";

interface SettingsFormProps {
  fields: SettingField[];
  /** The values that are shown until they are edited. */
  numbers: Json;
  edits: Json;
  fault: Fault | null;
  onChange: (edits: Json) => void;
}

/** The common settings, and a button for each group of the others. */
export function SettingsForm({ fields, numbers, edits, fault, onChange }: SettingsFormProps) {
  const [opened, open] = useState<string | null>(null);
  const groups = [...new Set(fields.filter(({ common }) => !common).map(({ group }) => group))];
  const form = (some: SettingField[]) => {
    const answers = Object.fromEntries(
      some.map((field) => [
        field.name,
        (field.name in edits ? edits[field.name] : shownValue(field, numbers)) ?? undefined,
      ]),
    );
    const edit = (next: Json) => {
      const touched = Object.entries(next).filter(([name, value]) => value !== answers[name]);
      onChange({ ...edits, ...Object.fromEntries(touched.map(([name, value]) => [name, value ?? null])) });
    };
    const ours = some.some(({ name }) => name === fault?.field) ? fault : null;
    const shown = some.map((field) => fieldInUnits(field, { ...numbers, ...edits }));
    return <FieldForm fields={shown} answers={answers} onChange={edit} fault={ours} />;
  };
  return (
    <>
      {form(fields.filter(({ common }) => common))}
      {groups.map((group) => (
        <div key={group} class="stack">
          <Button pressed={opened === group} onClick={() => open(opened === group ? null : group)}>
            {group}
          </Button>
          {opened === group && form(fields.filter((field) => !field.common && field.group === group))}
        </div>
      ))}
    </>
  );
}
