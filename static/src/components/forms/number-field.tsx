import { useId, useState } from "preact/hooks";
import type { Input } from "../../fields/inputs";
import { Button, FieldNote } from "../../ui";
import { numberTyped, ratioTyped } from "./answers";
import "./forms.css";

interface NumberFieldProps {
  input: Extract<Input, { type: "count" | "measure" }> & { name?: string };
  value: unknown;
  /** What a blank counts as, if anything. */
  usual?: unknown;
  error?: string;
  onChange: (value: number | string | undefined) => void;
}

/** A number to type. A whole one can also be stepped. */
export function NumberField({ input, value, usual, error, onChange }: NumberFieldProps) {
  const { label, hint, unit, least, most } = input;
  const id = useId();
  // "2." is already the number 2, but must stay on screen as typed.
  const [typed, setTyped] = useState("");
  const read = (text: string) => (unit === "to 1" ? ratioTyped(text, input.name === "ratio") : numberTyped(text));
  const text = read(typed) === value ? typed : String(value ?? "");
  const now = [value, usual].find((each) => typeof each === "number");
  const stepper = (by: number, sign: string) => {
    const next = Math.max(least, Math.min(most, Math.round(now ?? 0) + by));
    return (
      input.type === "count" && (
        <Button repeats label={`${label} ${sign}1`} disabled={next === now} onClick={() => onChange(next)}>
          {sign}
        </Button>
      )
    );
  };
  return (
    <div class="number-field">
      <label for={id}>
        {label} {unit && <span class="muted">({unit})</span>}
      </label>
      <span class="number-keys">
        {stepper(-1, "−")}
        <input
          id={id}
          type="text"
          inputMode={least < 0 ? "text" : input.type === "count" ? "numeric" : "decimal"}
          autocomplete="off"
          placeholder={String(usual ?? "")}
          value={text}
          aria-invalid={Boolean(error)}
          aria-describedby={error || hint ? `${id}-note` : undefined}
          onInput={({ currentTarget }) => {
            setTyped(currentTarget.value);
            onChange(read(currentTarget.value));
          }}
        />
        {stepper(1, "+")}
      </span>
      <FieldNote id={`${id}-note`} hint={hint} error={error} />
    </div>
  );
}
