import { useId } from "preact/hooks";
import "./controls.css";
import { FieldNote } from "./field-note";

interface TextFieldProps {
  label: string;
  hint?: string;
  error?: string;
  value: string;
  onChange: (value: string) => void;
  kind?: "text" | "search" | "date" | "time" | "numeric" | "decimal" | "code" | "url" | "lines";
  placeholder?: string;
  maxLength?: number;
  autofocus?: boolean;
}

/**
 * Stops a phone from correcting names, and an iPhone from curling quotes and joining hyphens.
 * With a small "c", Preact would set Safari's boolean `autocorrect` property to "off", which is true.
 */
export const AS_TYPED = { autoCorrect: "off", spellcheck: false };

const ATTRIBUTES = {
  text: { type: "text" },
  search: { type: "search", autocapitalize: "none" },
  date: { type: "date" },
  time: { type: "time" },
  numeric: { type: "text", inputMode: "numeric" },
  decimal: { type: "text", inputMode: "decimal" },
  url: { type: "text", inputMode: "url", autocapitalize: "none" },
  code: { type: "text", autocapitalize: "characters", class: "text-field-code" },
} as const;

export function TextField({ label, hint, error, kind = "text", onChange, ...rest }: TextFieldProps) {
  const id = useId();
  const shared = {
    ...rest,
    id,
    autocomplete: "off",
    "aria-invalid": Boolean(error),
    "aria-describedby": error || hint ? `${id}-note` : undefined,
    onInput: (event: Event) => onChange((event.target as HTMLInputElement).value),
  };
  return (
    <div class="text-field">
      <label class="control-label" for={id}>
        {label}
      </label>
      {kind === "lines" ? (
        <textarea {...shared} rows={3} />
      ) : (
        <input {...shared} {...AS_TYPED} {...(ATTRIBUTES[kind] as object)} />
      )}
      <FieldNote id={`${id}-note`} hint={hint} error={error} />
    </div>
  );
}
