import { useState } from "preact/hooks";
import { Observable, useObservable } from "../../lib/observable";
import { Button, Notice, Sheet, TextField } from "../../ui";

/** Why something was not recorded at once. */
export interface Objection {
  title: string;
  message: string;
  rule?: string;
  /** What to do instead. */
  next?: string;
  /** Ways to go ahead. */
  answers?: string[];
  /** Lets a referee go ahead with a reason. */
  overridable?: boolean;
}

export type Reply = { answer: number } | { override: string } | null;

const openObjection = new Observable<(Objection & { resolve: (reply: Reply) => void }) | null>(null);

/** Shows an objection and waits. The reply is null if the user cancels. */
export function showObjection(objection: Objection): Promise<Reply> {
  openObjection.value?.resolve(null);
  return new Promise((resolve) => openObjection.set({ ...objection, resolve }));
}

function reply(answer: Reply): void {
  const objection = openObjection.value;
  openObjection.set(null);
  objection?.resolve(answer);
}

addEventListener("hashchange", () => reply(null));

export function ObjectionSheet() {
  const objection = useObservable(openObjection);
  if (!objection) return null;
  const { title, message, rule, next, answers = [], overridable } = objection;
  return (
    <Sheet key={message} title={title} onClose={() => reply(null)}>
      <Notice tone="warning" title={message} rule={rule} exact alert>
        {next && <p>{next}</p>}
      </Notice>
      {answers.map((words, answer) => (
        <Button key={words} tone="primary" onClick={() => reply({ answer })}>
          {words}
        </Button>
      ))}
      <Button tone={answers.length ? "plain" : "primary"} onClick={() => reply(null)}>
        {answers.length ? "Cancel" : "OK"}
      </Button>
      {overridable && <Override />}
    </Sheet>
  );
}

function Override() {
  const [reason, setReason] = useState("");
  return (
    <details>
      <summary>Override as referee</summary>
      <div class="stack">
        <TextField label="Reason" value={reason} onChange={setReason} maxLength={500} />
        <Button disabled={!reason.trim()} onClick={() => reply({ override: reason.trim() })}>
          Override and record
        </Button>
      </div>
    </details>
  );
}
