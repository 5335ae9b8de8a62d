import type { ComponentChildren } from "preact";
import { Citation } from "./citation";
import "./notice.css";

interface NoticeProps {
  tone?: "plain" | "warning";
  title?: string;
  rule?: string | null;
  /** As for `Citation`. */
  exact?: boolean;
  /** Has a screen reader say it as it appears. */
  alert?: boolean;
  children?: ComponentChildren;
}

/** A message in a box, with an optional citation. */
export function Notice({ tone = "plain", title, rule, exact, alert, children }: NoticeProps) {
  return (
    <div class={`notice notice-${tone}`} role={alert ? "alert" : undefined}>
      {title && <strong>{title}</strong>}
      {children}
      {rule && <Citation rule={rule} exact={exact} />}
    </div>
  );
}
