import { sentence } from "../components/forms/answers";
import { Button, Notice } from "../ui";
import type { ApiState } from "./api";
import { isStarting } from "./python/client";

/** Shown while a request is loading, or after it has failed. */
export function Waiting({ request: { fault, retry } }: { request: ApiState<unknown> }) {
  return fault ? (
    <Notice tone="warning" alert>
      <p>{sentence(fault.problem)}</p>
      <Button small onClick={retry}>
        Try again
      </Button>
    </Notice>
  ) : (
    <p class="muted" aria-busy="true">
      {isStarting() ? "Starting the rules. This takes a few seconds." : "Loading…"}
    </p>
  );
}
