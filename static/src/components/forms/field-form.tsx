/** The form for any ruling, built from the fields that it declares. */

import type { ComponentChildren } from "preact";
import type { Field, Input } from "../../fields/inputs";
import { isObject, type Json } from "../../lib/json";
import { Button, FieldNote, Segmented, TextField } from "../../ui";
import { Toggle } from "../../ui/toggle";
import { type Fault, faultSentence, labelsAt, sentence, within } from "./answers";
import { ChoiceField } from "./choice-field";
import "./forms.css";
import { NumberField } from "./number-field";

interface FieldFormProps {
  fields: readonly Field[];
  /** Starts as `{}`. `situationOf` turns it into what the ruling takes. */
  answers: Json;
  onChange: (answers: Json) => void;
  fault?: Fault | null;
}

export function FieldForm({ fields, answers, onChange, fault }: FieldFormProps) {
  const hasNoField = fault && labelsAt(fields, fault.field).length === 0;
  return (
    <div class="stack">
      <Questions fields={fields} answers={answers} onChange={onChange} fault={fault} />
      {hasNoField && <FieldNote error={faultSentence(fields, fault)} />}
    </div>
  );
}

function Questions({ fields, answers, onChange, fault }: FieldFormProps) {
  return (
    <>
      {fields.map((field) => (
        <Question
          key={field.name}
          field={field}
          answer={answers[field.name]}
          fault={within(fault, field.name)}
          onChange={(answer) => onChange({ ...answers, [field.name]: answer })}
        />
      ))}
    </>
  );
}

interface QuestionProps<Kind extends Input["type"] = Input["type"]> {
  field: Field & { type: Kind };
  answer: unknown;
  fault: Fault | null;
  onChange: (answer: unknown) => void;
}

function Question({ field, answer, fault, onChange }: QuestionProps) {
  const { label, hint } = field;
  const error = fault && !fault.field ? sentence(fault.problem) : undefined;
  const optional = !field.required && field.default === null;
  const shared = { label, hint, error, onChange };
  const inner = { answers: isObject(answer) ? answer : {}, fault, onChange };
  switch (field.type) {
    case "flag":
      return (
        <div class="stack gap-1">
          {optional ? (
            <Segmented label={label} options={YES_OR_NO} value={answer ?? null} onChange={onChange} />
          ) : (
            <Toggle label={label} hint={hint} checked={Boolean(answer ?? field.default)} onChange={onChange} />
          )}
          <FieldNote hint={optional ? hint : ""} error={error} />
        </div>
      );
    case "count":
    case "measure":
      return <NumberField input={field} value={answer} usual={field.default} error={error} onChange={onChange} />;
    case "choice":
      return <ChoiceField {...shared} options={field.options} value={answer ?? field.default} optional={optional} />;
    case "text":
      return <TextField {...shared} value={String(answer ?? "")} maxLength={field.longest} />;
    case "counts":
    case "group":
      return (
        <FieldGroup label={label} hint={hint} error={error}>
          <Questions {...inner} fields={field.type === "group" ? field.fields : field.options.map(countField)} />
        </FieldGroup>
      );
    case "several":
      return (
        <FieldGroup label={label} hint={hint} error={error}>
          <Items field={field} answer={answer} fault={fault} onChange={onChange} />
        </FieldGroup>
      );
  }
}

const YES_OR_NO = [
  { value: true, label: "Yes" },
  { value: false, label: "No" },
  { value: null, label: "Not known" },
];

function countField([name, label]: [string, string]): Field {
  return { type: "count", name, label, hint: "", unit: "", least: 0, most: Infinity, required: false, default: 0 };
}

function Items({ field, answer, fault, onChange }: QuestionProps<"several">) {
  const items: unknown[] = Array.isArray(answer) ? answer : [];
  return (
    <>
      {items.map((item, place) => {
        const name = String(place);
        const label = `${field.each.label} ${place + 1}`;
        return (
          <div class="stack gap-1" key={name}>
            <Question
              field={{ ...field.each, name, label, required: true, default: null }}
              answer={item ?? undefined}
              fault={within(fault, name)}
              onChange={(changed) => onChange(items.map((other, at) => (at === place ? changed : other)))}
            />
            <Button small tone="quiet" onClick={() => onChange(items.filter((_, at) => at !== place))}>
              Remove {label}
            </Button>
          </div>
        );
      })}
      <Button disabled={items.length >= field.most} onClick={() => onChange([...items, null])}>
        Add {field.each.label} {items.length + 1}
      </Button>
    </>
  );
}

function FieldGroup(props: { label: string; hint: string; error?: string; children: ComponentChildren }) {
  return (
    <fieldset class="field-group stack">
      <legend>{props.label}</legend>
      <FieldNote hint={props.hint} error={props.error} />
      {props.children}
    </fieldset>
  );
}
