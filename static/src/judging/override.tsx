import { useState } from "preact/hooks";
import type { Verdict } from "../rules/verdict";
import { Button } from "../ui/button";
import { Notice } from "../ui/notice";
import { Segmented } from "../ui/segmented";
import { TextField } from "../ui/text-field";
import { consentBehind, isQuestion, OUTCOMES } from "./outcomes";
import type { Overruling } from "./records";

interface OverrideProps {
  ruling: string;
  verdict: Verdict;
  /** The outcome that stands, if an earlier override has replaced the verdict's. */
  standing?: string;
  onOverride: (own: Overruling) => void;
}

const OWN_WORDS = "";

/** A referee's own outcome and his reason. The book's verdict stays in the log beside them. */
export function Override({ ruling, verdict, standing = verdict.outcome, onOverride }: OverrideProps) {
  const others = Object.entries(OUTCOMES[ruling] ?? {}).filter(([outcome]) => outcome !== standing);
  const [open, setOpen] = useState(isQuestion(verdict));
  const [picked, pick] = useState(others.length ? null : OWN_WORDS);
  const [words, setWords] = useState("");
  const [reason, setReason] = useState("");
  const outcome = picked === OWN_WORDS ? words.trim() : picked;
  const consent = consentBehind(verdict);
  if (consent) return <Notice rule={consent}>This rests on the owner's word, which no referee can override.</Notice>;
  if (!open) return <Button onClick={() => setOpen(true)}>Override</Button>;
  const options = others.map(([value, label]) => ({ value, label }));
  // A vehicle is never merely damaged (II.1.2.1), so it has no outcome but those listed.
  if (ruling !== "vehicle-kill") options.push({ value: OWN_WORDS, label: "Other" });
  return (
    <div class="card stack">
      {others.length > 0 && <Segmented label="Your ruling" options={options} value={picked} onChange={pick} />}
      {picked === OWN_WORDS && <TextField label="What you rule" value={words} maxLength={200} onChange={setWords} />}
      <TextField label="Reason" hint="Goes in the log." value={reason} maxLength={500} onChange={setReason} />
      <Button
        tone="primary"
        disabled={!outcome || !reason.trim()}
        onClick={() => outcome && onOverride({ outcome, reason: reason.trim() })}
      >
        {isQuestion(verdict) ? "Record your ruling" : "Record the override"}
      </Button>
    </div>
  );
}
