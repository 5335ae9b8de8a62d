import "./countdown.css";
import { duration, SECOND } from "../lib/time";

/** The time left until a deadline, or with a plus sign the time since. */
export function Countdown({ until, now }: { until: number; now: number }) {
  const over = now - until >= SECOND;
  return (
    <span class={over ? "countdown countdown-over" : "countdown"} role="timer">
      {over ? `+${duration(now - until - SECOND + 1)}` : duration(until - now)}
    </span>
  );
}

/** A bar beside a countdown, which says the same in figures. */
export function Progress({ done, of }: { done: number; of: number }) {
  const percent = of > 0 ? Math.round(Math.max(0, Math.min(1, done / of)) * 100) : 100;
  return (
    <span class="progress" aria-hidden="true">
      <span style={{ width: `${percent}%` }} />
    </span>
  );
}
