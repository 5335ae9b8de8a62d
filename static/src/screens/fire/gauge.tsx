import type { ComponentChildren } from "preact";
import { SECOND } from "../../lib/time";
import { Countdown, Progress } from "../../ui";
import type { Shoot, ShootStatus } from "./shoot";

function headline({ kind }: Shoot, { phase, window, short, evaluation }: ShootStatus): string {
  const effective = evaluation.verdict?.outcome === "effective";
  const done = kind === "suppressive" ? "Suppressed" : "Searched";
  if (phase === "waiting") return "Ready";
  if (phase === "counting") return "Not yet";
  if (phase === "missed") return "Time is up";
  if (!effective) return short ? "Stopped short" : "Does not count";
  if (phase === "slack") return `Last ${window} s fell short`;
  return { holding: `${done}: rate holds`, lapsed: "Rate has dropped", stopped: `${done}: fire over` }[phase];
}

/** What to shout once fire that counted has slackened or ceased. */
export function overCall({ phase, window, evaluation: { verdict, situation } }: ShootStatus): string | undefined {
  if (verdict?.outcome !== "effective" || phase === "holding") return undefined;
  if (phase === "slack") {
    return `The fire has slackened. Its average holds, but the last ${window} s fell short. Tap Stop if it has lifted.`;
  }
  return `The fire has lifted. It held for ${situation.seconds} s, and all in the area without bullet-proof cover are hit.`;
}

interface GaugeProps {
  shoot: Shoot;
  status: ShootStatus;
  now: number;
  children: ComponentChildren;
}

/** The time left, and the rounds still wanted. */
export function Gauge({ shoot, status, now, children }: GaugeProps) {
  const { phase, until, short, rounds } = status;
  const deadline = (shoot.started_at ?? now) + until * SECOND;
  const shownAt = Math.min(deadline, Math.max(shoot.started_at ?? now, shoot.stopped_at ?? now));
  const needed = status.evaluation.verdict?.figures.rounds_needed ?? rounds + short;
  const behind = phase === "lapsed" || phase === "slack";
  const wanted = behind
    ? `${short} more to regain it`
    : `${short} ${phase === "missed" || phase === "stopped" ? "short" : "to go"}`;
  return (
    <div class={`fire-gauge fire-${status.evaluation.verdict?.outcome === "effective" ? phase : "unmet"}`}>
      <span class="figure">
        <Countdown until={deadline} now={shownAt} />
      </span>
      <p>
        <strong>{headline(shoot, status)}</strong> {short > 0 && <span>{wanted}</span>}
      </p>
      {children}
      <Progress done={rounds} of={behind ? rounds + short : needed} />
    </div>
  );
}
