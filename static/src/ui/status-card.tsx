import type { ComponentChildren } from "preact";
import { Citation } from "./citation";
import "./status-card.css";

interface StatusCardProps {
  title: string;
  detail?: ComponentChildren;
  /** A time or a count, large enough to read at arm's length. */
  figure?: ComponentChildren;
  rule?: string;
  children?: ComponentChildren;
}

/** One thing's status, with its buttons beneath. */
export function StatusCard({ title, detail, figure, rule, children }: StatusCardProps) {
  return (
    <section class="card stack status-card" aria-label={title}>
      <div class="spread">
        <p class="lines">
          <strong>{title}</strong> {detail && <span class="muted">{detail}</span>}
        </p>
        {figure !== undefined && <p class="figure">{figure}</p>}
      </div>
      {children}
      {rule && <Citation rule={rule} />}
    </section>
  );
}
