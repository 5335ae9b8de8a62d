/** A verdict on screen. Nothing here is a live region: the page has the call announced, so it is heard once. */

import type { Verdict } from "../../generated/rules";
import { Citation } from "../../ui";
import "./verdict.css";

export function VerdictView({ verdict }: { verdict: Verdict }) {
  return (
    <div class="stack gap-2">
      <Call call={verdict.call} />
      <Working verdict={verdict} />
    </div>
  );
}

/** The words to shout, with the first sentence large. */
export function Call({ call }: { call: string }) {
  const [, headline = call, rest] = call.match(/^(.+?[.!?])\s+([A-Z\d].*)$/s) ?? [];
  return (
    <p class="call">
      <strong>{headline}</strong> {rest}
    </p>
  );
}

/** A run of steps from one paragraph cites it once. */
export function Working({ verdict: { working, notes } }: { verdict: Verdict }) {
  return (
    <>
      <ol class="working" aria-label="Working">
        {working.map(({ rule, text }, place) => {
          const cited = rule === working[place - 1]?.rule;
          return (
            <li key={place} class={cited ? "working-continued" : undefined}>
              <span>{text}</span>
              {!cited && <Citation rule={rule} exact />}
            </li>
          );
        })}
      </ol>
      <Notes label="Notes" notes={notes} />
    </>
  );
}

export function Notes({ label, notes }: { label: string; notes: readonly string[] }) {
  return notes.length === 0 ? null : (
    <ul class="verdict-notes" aria-label={label}>
      {notes.map((note, place) => (
        <li key={place}>{note}</li>
      ))}
    </ul>
  );
}
