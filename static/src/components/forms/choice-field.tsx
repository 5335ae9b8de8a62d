import { useId } from "preact/hooks";
import { FieldNote, Segmented } from "../../ui";

const MOST_BUTTONS = 6;
const LETTERS_IN_A_ROW = 27;

interface ChoiceFieldProps {
  label: string;
  hint?: string;
  options: readonly (readonly [value: string, label: string])[];
  value: unknown;
  /** Lets the choice be cleared. */
  optional?: boolean;
  error?: string;
  onChange: (value: string | undefined) => void;
}

/** Buttons for a few options, and the phone's own picker for many. */
export function ChoiceField({ label, hint, options, value, optional, error, onChange }: ChoiceFieldProps) {
  const id = useId();
  const letters = Math.max(...options.map(([, words]) => words.length)) * options.length;
  return (
    <div class="stack gap-1">
      {options.length <= MOST_BUTTONS ? (
        <Segmented
          label={label}
          options={options.map(([option, words]) => ({ value: option, label: words }))}
          value={value as string}
          columns={letters > LETTERS_IN_A_ROW ? 2 : undefined}
          onChange={(picked) => onChange(optional && picked === value ? undefined : picked)}
        />
      ) : (
        <div>
          <label class="control-label" for={id}>
            {label}
          </label>
          <select
            id={id}
            value={String(value ?? "")}
            aria-invalid={Boolean(error)}
            aria-describedby={error || hint ? `${id}-note` : undefined}
            onChange={({ currentTarget }) => onChange(currentTarget.value || undefined)}
          >
            {(optional || value == null) && <option value="">{optional ? "Not given" : "Choose…"}</option>}
            {options.map(([option, words]) => (
              <option key={option} value={option}>
                {words}
              </option>
            ))}
          </select>
        </div>
      )}
      <FieldNote id={`${id}-note`} hint={hint} error={error} />
    </div>
  );
}
