import "./toggle.css";
import { Icon } from "./icon";

interface ToggleProps {
  label: string;
  hint?: string;
  checked: boolean;
  disabled?: boolean;
  onChange: (checked: boolean) => void;
}

export function Toggle({ label, hint, checked, disabled, onChange }: ToggleProps) {
  return (
    <button
      class="inline toggle"
      type="button"
      role="switch"
      aria-checked={checked}
      disabled={disabled}
      onClick={() => onChange(!checked)}
    >
      <span class="toggle-box">{checked && <Icon name="tick" />}</span>
      <span class="toggle-label">
        {label}
        {hint && <span class="muted"> {hint}</span>}
      </span>
    </button>
  );
}
