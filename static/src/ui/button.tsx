import type { ComponentChildren } from "preact";
import { useBusy } from "./busy";
import "./button.css";

interface ButtonProps {
  children: ComponentChildren;
  /** `primary` is the one thing that a screen is for; `danger` is for real emergencies and what cannot be undone. */
  tone?: "plain" | "primary" | "danger" | "quiet";
  /** 44 px high rather than 56. */
  small?: boolean;
  /** Makes it a link. */
  href?: string;
  submit?: boolean;
  disabled?: boolean;
  pressed?: boolean;
  /** What a screen reader says, where the visible words are not enough. */
  label?: string;
  /** For a digit or a counter, where each of several quick taps is meant. */
  repeats?: boolean;
  onClick?: () => unknown;
}

export function Button({ children, tone = "plain", small, href, submit, label, onClick, ...state }: ButtonProps) {
  const once = useBusy(onClick);
  const shared = {
    class: `button button-${tone}${small ? " button-small" : ""}`,
    "aria-label": label,
    ...(state.repeats ? { "data-repeats": true, onClick } : once),
  };
  return href ? (
    <a {...shared} href={href}>
      {children}
    </a>
  ) : (
    <button {...shared} type={submit ? "submit" : "button"} disabled={state.disabled} aria-pressed={state.pressed}>
      {children}
    </button>
  );
}
