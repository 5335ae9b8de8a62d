import { Button } from "./button";
import "./stepper.css";

interface StepperProps {
  label: string;
  hint?: string;
  value: number;
  onChange: (value: number) => void;
  /** One button for each; the default is +1 and +5. */
  steps?: readonly number[];
  least?: number;
  most?: number;
  /** Adds an "All" button that jumps to `most`. */
  all?: boolean;
}

/** A count set by tapping. Screen readers and tests know its buttons as "LABEL −1", "LABEL +5" and "LABEL All". */
export function Stepper({ label, hint, value, onChange, steps = [1, 5], least = 0, most, all }: StepperProps) {
  const limit = most ?? Number.MAX_SAFE_INTEGER;
  const button = (words: string, to: number, spoken = words) => {
    const next = Math.max(least, Math.min(limit, to));
    return (
      <Button repeats key={words} label={`${label} ${spoken}`} disabled={next === value} onClick={() => onChange(next)}>
        {words}
      </Button>
    );
  };
  return (
    <fieldset class="stepper" aria-label={label}>
      <span class="stepper-label">
        {label}
        {hint && <span class="muted">{hint}</span>}
      </span>
      <span class="inline gap-1 stepper-keys">
        {button("−", value - 1, "−1")}
        <span class={value ? "stepper-value" : "stepper-value stepper-none"}>{value}</span>
        {steps.map((step) => button(`+${step}`, value + step))}
        {all && most !== undefined && button("All", most)}
      </span>
    </fieldset>
  );
}
