import { useEffect, useRef, useState } from "preact/hooks";
import type { Verdict } from "../../generated/rules";
import { useRulebook } from "../../session";
import { Button, Notice, Segmented, TextField } from "../../ui";
import { consentRuleOf, isQuestion, overridesOf } from "./outcomes";
import type { Overruling } from "./records";

interface OverrideProps {
  ruling: string;
  verdict: Verdict;
  /** The outcome that stands, if an earlier override has replaced the verdict's. */
  standing?: string;
  onOverride: (own: Overruling) => void;
}

const OWN_WORDS = "";
const LEFT_TO_HIM = "The book leaves it to the referee.";

/** A referee's own outcome and his reason. The book's verdict stays in the log beside them. */
export function Override(props: OverrideProps) {
  const [open, setOpen] = useState(isQuestion(props.verdict));
  const consent = consentRuleOf(useRulebook(), props.verdict);
  if (consent) return <Notice rule={consent}>This rests on the owner's word, which no referee can override.</Notice>;
  return open ? <OverrideForm {...props} /> : <Button onClick={() => setOpen(true)}>Override</Button>;
}

function OverrideForm({ ruling, verdict, standing = verdict.outcome, onOverride }: OverrideProps) {
  const { outcomes, ownWords } = overridesOf(useRulebook(), ruling);
  const others = outcomes.filter(([id]) => id !== standing).map(([value, label]) => ({ value, label }));
  const [picked, pick] = useState(others.length ? null : OWN_WORDS);
  const [words, setWords] = useState("");
  const [typed, setTyped] = useState("");
  const form = useRef<HTMLDivElement>(null);
  // It opens beneath the working, which is often a screenful.
  useEffect(() => void form.current?.scrollIntoView({ block: "nearest" }), []);
  const outcome = picked === OWN_WORDS ? words.trim() : picked;
  const usualReason = isQuestion(verdict) ? LEFT_TO_HIM : "";
  const reason = typed.trim() || usualReason;
  const options = ownWords ? [...others, { value: OWN_WORDS, label: "Other" }] : others;
  return (
    <div class="card stack" ref={form}>
      {others.length > 0 && <Segmented label="Your ruling" options={options} value={picked} onChange={pick} />}
      {picked === OWN_WORDS && <TextField label="What you rule" value={words} maxLength={200} onChange={setWords} />}
      <TextField
        label="Reason"
        hint={usualReason ? "Optional. It goes in the log." : "It goes in the log."}
        value={typed}
        maxLength={500}
        onChange={setTyped}
      />
      <Button tone="primary" disabled={!outcome || !reason} onClick={() => outcome && onOverride({ outcome, reason })}>
        {isQuestion(verdict) ? "Record your ruling" : "Record the override"}
      </Button>
    </div>
  );
}
