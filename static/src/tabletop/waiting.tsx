import { sentence } from "../components/forms/answers";
import { Button } from "../ui/button";
import { Notice } from "../ui/notice";
import type { Asked } from "./api";

/** Stands in for a reply that has not come. */
export function Waiting({ asked: { fault, retry } }: { asked: Asked<unknown> }) {
  return fault ? (
    <Notice tone="warning" alert>
      <p>{sentence(fault.problem)}</p>
      <Button small onClick={retry}>
        Try again
      </Button>
    </Notice>
  ) : (
    <p class="muted" aria-busy="true">
      Loading…
    </p>
  );
}
