import type { Plan } from "../../battle";
import { currentPhase, type Due, listDue } from "../../battle/plan-schedule";
import type { Score } from "../../battle/score";
import { useBattle, useClockTime, usePhone } from "../../session";
import "./summary.css";

export const signed = (points = 0) => String(points).replace("-", "−");

export function Totals({ sides }: Pick<Score, "sides">) {
  return (
    <ul class="row score-totals" aria-label="Score">
      {usePhone().setup.sides.map(({ id, name }) => (
        <li key={id} class="lines plan-summary">
          <span>{name}</span> <span class="figure">{signed(sides[id])}</span>
        </li>
      ))}
    </ul>
  );
}

function describeDue({ phases, objectives, orders }: Plan, { what, id }: Due): string {
  if (what === "order") return `the order “${orders?.find((each) => each.id === id)?.title}”`;
  const name = (what === "phase" ? phases : objectives)?.find((each) => each.id === id)?.name;
  return what === "phase" ? `the phase “${name}”` : `who holds ${name}`;
}

export function Timetable({ plan }: { plan: Plan }) {
  const battle = useBattle();
  const time = useClockTime();
  const phase = currentPhase(plan, battle);
  const next = listDue(plan, battle).find(({ at }) => at > battle.at);
  if (!phase && !next) return null;
  return (
    <p class="lines plan-summary">
      {phase && <strong>Phase: {phase.name}</strong>}{" "}
      {next && (
        <span class="muted">
          Next, at {time(next.at)}: {describeDue(plan, next)}
        </span>
      )}
    </p>
  );
}
