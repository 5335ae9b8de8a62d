/** A verdict on screen. Nothing here is a live region: the page has the call announced, so it is heard once. */

import type { ComponentChildren } from "preact";
import type { Verdict } from "../rules/verdict";
import { Citation } from "../ui/citation";
import "./verdict.css";

interface VerdictProps {
  verdict: Verdict;
  /** Draws a paragraph's citation, for a book other than the live one. */
  cite?: (rule: string) => ComponentChildren;
}

export function VerdictView({ verdict, cite }: VerdictProps) {
  return (
    <div class="verdict stack">
      <Call call={verdict.call} />
      <Working verdict={verdict} cite={cite} />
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

export function Working({ verdict, cite = (rule) => <Citation rule={rule} /> }: VerdictProps) {
  return (
    <>
      <ol class="working" aria-label="Working">
        {verdict.working.map(({ rule, text }, place) => (
          <li key={place}>
            <span>{text}</span>
            {cite(rule)}
          </li>
        ))}
      </ol>
      {verdict.notes.length > 0 && (
        <ul class="verdict-notes" aria-label="Notes">
          {verdict.notes.map((note, place) => (
            <li key={place}>{note}</li>
          ))}
        </ul>
      )}
    </>
  );
}
