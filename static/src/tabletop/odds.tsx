import { useState } from "preact/hooks";
import { inWords, isCount, percent, share, usualRun } from "./chances";
import "./odds.css";
import type { Chance } from "./api";

const MOST_COUNTS_IN_ROWS = 7;
const MOST_NUMBERED = 12;
const TOO_THIN_TO_DRAW = 0.0005;

/** A bar for each outcome: in rows for a few, and side by side for a long run of counts. */
export function Odds({ odds, refusal, fresh }: { odds: readonly Chance[]; refusal: string | null; fresh: boolean }) {
  const counts = odds.filter(isCount);
  const many = counts.length > MOST_COUNTS_IN_ROWS;
  const rows = many ? odds.filter((each) => !isCount(each)) : odds;
  const drawn = counts.filter(({ chance }) => share(chance) > TOO_THIN_TO_DRAW);
  return (
    <section class="odds" aria-label="Odds" aria-busy={!fresh}>
      {refusal ? <p class="field-error">{refusal}</p> : rows.length > 0 && <Rows odds={rows} />}
      {many && drawn.length > 0 && <Columns counts={drawn} />}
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

function Columns({ counts }: { counts: readonly Chance[] }) {
  const likeliest = counts.reduce((best, each) => (share(each.chance) > share(best.chance) ? each : best));
  const numberEvery = Math.ceil(counts.length / MOST_NUMBERED);
  return (
    <>
      <div class="odds-columns" aria-hidden="true">
        {counts.map(({ outcome, chance }, place) => (
          <div key={outcome}>
            <span style={{ height: `${(3.5 * share(chance)) / share(likeliest.chance)}rem` }} />
            <small>{place % numberEvery === 0 && outcome}</small>
          </div>
        ))}
      </div>
      {counts.every(({ chance }) => chance === likeliest.chance) ? (
        <p>
          {likeliest.label}, and each of the rest: <strong>{percent(likeliest.chance)}</strong>.
        </p>
      ) : (
        <p>
          Likeliest: <strong>{likeliest.label}</strong>, {percent(likeliest.chance)}. Usually{" "}
          {usualRun(counts).join(" to ")}.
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
