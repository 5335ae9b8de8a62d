import { useState } from "preact/hooks";
import { type Fault, isBlank, within } from "../../components/forms/answers";
import { FieldForm } from "../../components/forms/field-form";
import type { Field } from "../../fields/inputs";
import type { Json } from "../../lib/json";
import { usePlayed } from "../../session";
import { Button, RuleHint, Segmented } from "../../ui";

const REASONS = ["Surprise", "Outflanked", "Minefield"].map((reason) => ({ value: reason, label: reason }));

interface AdjustmentProps {
  /** The whole ruling's fields. */
  fields: readonly Field[];
  answers: Json;
  fault?: Fault;
  onChange: (answers: Json) => void;
}

/** A change of ratio, with its reason (I.5.9). */
export function Adjustment({ fields, answers, fault, onChange }: AdjustmentProps) {
  const adjusted = !isBlank(answers);
  const [open, setOpen] = useState(adjusted);
  const played = usePlayed();
  const reasons = REASONS.filter(({ value }) => value !== "Minefield" || played("mines"));
  const group = fields.find(({ name }) => name === "adjustment");
  if (group?.type !== "group") return null;
  return (
    <details open={open} onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
      <summary>{adjusted ? "The ratio is adjusted" : "Adjust the ratio"}</summary>
      {open && (
        <div class="stack">
          <RuleHint rule="I.5.9">Set the final ratio, the ratio needed, or both.</RuleHint>
          <Segmented
            label="Usual reasons"
            hideLabel
            options={reasons}
            value={answers.reason}
            onChange={(reason) => onChange({ ...answers, reason })}
          />
          <FieldForm fields={group.fields} answers={answers} fault={within(fault, group.name)} onChange={onChange} />
          <Button disabled={!adjusted} onClick={() => onChange({})}>
            Remove the adjustment
          </Button>
        </div>
      )}
    </details>
  );
}
