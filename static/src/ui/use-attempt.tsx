import { useState } from "preact/hooks";
import { Notice } from "./notice";

/** Runs a change that can fail, as any can on a full phone, and gives the notice that says so. */
export function useAttempt() {
  const [fault, setFault] = useState("");
  const attempt = (work: Promise<unknown>) =>
    work.then(
      () => setFault(""),
      (error: Error) => setFault(error.message),
    );
  return [attempt, fault && <Notice tone="warning" title={fault} alert />] as const;
}
