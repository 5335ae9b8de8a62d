/** The footer of every ruling's screen: the current call, its working, and Record. */

import { useEffect, useRef, useState } from "preact/hooks";
import { counted } from "../../lib/counted";
import { route } from "../../lib/router";
import { mayRecord, useBattle, usePhone, useRulebook } from "../../session";
import { announce, Button, Icon, Sheet } from "../../ui";
import { sentence } from "../forms/answers";
import { Call, VerdictView } from "../forms/verdict-view";
import { useRecord } from "../recording/use-record";
import type { Evaluation } from "./evaluation";
import { isQuestion, outcomeWords } from "./outcomes";
import { Override } from "./override";
import { type Overruling, rulingDrafts } from "./records";
import type { Tally } from "./tally";
import "./verdict-panel.css";

/** Long enough that a run of taps is spoken as its last verdict only. */
const SETTLING_MS = 400;

interface VerdictPanelProps {
  /** While it is undefined nothing is shown. The first verdict is still announced. */
  evaluation: Evaluation | undefined;
  tally: Pick<Tally<object>, "recorded" | "markRecorded">;
  /** Keeps a screen reader quiet while the call is only a running count. */
  silent?: boolean;
  /** Shown in place of the verdict's call once that is out of date. */
  latest?: string;
  /** The book's question to the referee is on the screen above, and is answered there. */
  asking?: boolean;
  onRecord?: () => void;
}

export function VerdictPanel({ evaluation, silent, ...rest }: VerdictPanelProps) {
  const words = rest.latest ?? evaluation?.verdict?.call ?? (evaluation?.fault && evaluation.prompt);
  useSpokenOnChange((!silent && words) || "");
  return evaluation ? <Panel evaluation={evaluation} {...rest} /> : null;
}

function Panel({ evaluation, tally, latest, asking, onRecord }: VerdictPanelProps & { evaluation: Evaluation }) {
  const { ruling, verdict, fault, prompt = "" } = evaluation;
  const record = useRecord();
  const canRecord = mayRecord(usePhone(), "ruled");
  const [working, setWorking] = useState(false);
  const undecided = verdict && isQuestion(verdict) && !asking;
  const book = useRulebook();
  const standing = useBattle().rulings.findLast(({ action }) => action === tally.recorded);
  const worded = (outcome: string) => sentence(outcomeWords(book, ruling, outcome));
  const ownCall = standing?.override && `${worded(standing.outcome)} Referee's ruling: ${sentence(standing.override)}`;
  const saving = useRef(false);

  async function save(own?: Overruling) {
    if (!verdict || saving.current) return;
    saving.current = true;
    setWorking(false);
    onRecord?.();
    const words = own ? `Recorded: ${worded(own.outcome)}` : "Ruling recorded.";
    const [action] = (await record(rulingDrafts(evaluation, verdict, own), words)) ?? [];
    if (action) tally.markRecorded(action.id);
    saving.current = false;
  }

  return (
    <section class="stack gap-2 verdict-panel" aria-label="Verdict">
      {verdict ? (
        <Call call={ownCall || latest || verdict.call} />
      ) : (
        <p class={fault ? "field-error" : "verdict-prompt"}>{prompt}</p>
      )}
      <div class="row">
        <Button disabled={!verdict} onClick={() => setWorking(true)}>
          Working
          {verdict?.notes.length ? <span class="note-count">{counted(verdict.notes.length, "note")}</span> : null}
        </Button>
        {tally.recorded ? (
          <Button disabled>
            <Icon name="tick" /> Recorded
          </Button>
        ) : (
          canRecord && (
            <Button
              tone="primary"
              disabled={!verdict || asking}
              onClick={() => (undecided ? setWorking(true) : save())}
            >
              {undecided ? "Decide" : "Record"}
            </Button>
          )
        )}
      </div>
      {working && verdict && (
        <Sheet title="Working" onClose={() => setWorking(false)}>
          <VerdictView verdict={verdict} />
          {tally.recorded && <Button href={route("rulings", "recorded", tally.recorded)}>Open the record</Button>}
          {canRecord && !tally.recorded && <Override ruling={ruling} verdict={verdict} onOverride={save} />}
        </Sheet>
      )}
    </section>
  );
}

/** Coming back to a screen does not repeat the verdict that it was left with. */
function useSpokenOnChange(words: string): void {
  const said = useRef(words);
  useEffect(() => {
    if (words === said.current) return;
    const timer = setTimeout(() => {
      said.current = words;
      if (words) announce(words);
    }, SETTLING_MS);
    return () => clearTimeout(timer);
  }, [words]);
}
