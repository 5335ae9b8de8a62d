import type { ComponentChildren } from "preact";
import { Button } from "./button";
import "./controls.css";

export interface Option<T> {
  value: T;
  label: ComponentChildren;
  hint?: string;
  disabled?: boolean;
}

interface SegmentedProps<T> {
  label: string;
  /** Keeps the label for screen readers only. */
  hideLabel?: boolean;
  options: readonly Option<T>[];
  value: T | null | undefined;
  onChange: (value: T) => void;
  /** Lays a long list out as a grid; by default the options share one row. */
  columns?: number;
}

/** One choice among a few, each a single tap away. */
export function Segmented<T>({ label, hideLabel, options, value, onChange, columns }: SegmentedProps<T>) {
  const grid = columns ? { "--columns": columns } : undefined;
  return (
    <fieldset class="segmented">
      <legend class={hideLabel ? "unseen" : "control-label"}>{label}</legend>
      <div class={columns ? "segmented-grid" : "segmented-row"} style={grid}>
        {options.map((option) => (
          <Button
            key={String(option.value)}
            pressed={option.value === value}
            disabled={option.disabled}
            onClick={() => onChange(option.value)}
          >
            {option.label}
            {option.hint && <small> {option.hint}</small>}
          </Button>
        ))}
      </div>
    </fieldset>
  );
}
