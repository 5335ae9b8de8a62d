import { useState } from "preact/hooks";
import { inWords, percent, share, usualRun } from "./chances";
import "./odds.css";
import type { Chance } from "./server";

const MOST_ROWS = 7;
const TOO_THIN_TO_DRAW = 0.0005;

/** A bar for each outcome: in rows for a few, and side by side for a long run of counts. */
export function Odds({ odds, refusal, fresh }: { odds: readonly Chance[]; refusal: string | null; fresh: boolean }) {
  const run = odds.length > MOST_ROWS ? usualRun(odds) : null;
  return (
    <section class="odds" aria-label="Odds" aria-busy={!fresh}>
      {refusal ? <p class="field-error">{refusal}</p> : run ? <Columns odds={odds} run={run} /> : <Rows odds={odds} />}
    </section>
  );
}

function Rows({ odds }: { odds: readonly Chance[] }) {
  return (
    <ul class="odds-rows">
      {odds.map(({ outcome, label, chance }) => (
        <li key={outcome}>
          <span>{label}</span>{" "}
          <span class="odds-track">
            <span style={{ width: `${100 * share(chance)}%` }} />
          </span>
          <strong>{percent(chance)}</strong>
        </li>
      ))}
    </ul>
  );
}

function Columns({ odds, run: [first, last] }: { odds: readonly Chance[]; run: [Chance, Chance] }) {
  const drawn = odds.filter(({ chance }) => share(chance) > TOO_THIN_TO_DRAW);
  const likeliest = odds.reduce((best, each) => (share(each.chance) > share(best.chance) ? each : best));
  const even = odds.every(({ chance }) => chance === likeliest.chance);
  const numberEvery = Math.ceil(drawn.length / 14);
  return (
    <>
      <div class="odds-columns" aria-hidden="true">
        {drawn.map(({ outcome, chance }, place) => (
          <div key={outcome}>
            <span style={{ height: `${(3.5 * share(chance)) / share(likeliest.chance)}rem` }} />
            <small>{place % numberEvery === 0 && outcome}</small>
          </div>
        ))}
      </div>
      {even ? (
        <p>
          {first.label} to {last.outcome}: <strong>{percent(first.chance)}</strong> each.
        </p>
      ) : (
        <p>
          Likeliest: <strong>{likeliest.label}</strong>, {percent(likeliest.chance)}. Usually {first.outcome} to{" "}
          {last.outcome}.
        </p>
      )}
    </>
  );
}

export function ExactOdds({ odds }: { odds: readonly Chance[] }) {
  // Hundreds of long fractions are laid out only for someone who asks.
  const [open, setOpen] = useState(false);
  return (
    <details onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
      <summary>Exact odds</summary>
      {open && (
        <ul class="list exact-odds">
          {odds.map(({ outcome, label, chance }) => (
            <li key={outcome}>
              <span class="spread">
                {label} <strong>{inWords(chance)}</strong>
              </span>
              {chance !== "1" && !inWords(chance).includes(chance) && <span class="muted">{chance}</span>}
            </li>
          ))}
        </ul>
      )}
    </details>
  );
}
