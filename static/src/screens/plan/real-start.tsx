import { showObjection } from "../../components/recording/objection";
import { useRecord } from "../../components/recording/use-record";
import { useBattle, useClockTime } from "../../session";
import { Button } from "../../ui";

/** Nothing else records a start once the planned time has passed. */
export function RealStart() {
  const { started, starts_at, ended_at, at } = useBattle();
  const record = useRecord();
  const time = useClockTime();
  if (started || ended_at !== null) return null;
  const start = async () => {
    const question = {
      title: "Start the plan now?",
      message: `Every phase, order and window will count from ${time(at)}, in place of ${time(starts_at)}.`,
      next: "Nothing earlier scores, except awards. No man's clock changes.",
      answers: ["Start now"],
    };
    if (await showObjection(question)) await record({ kind: "scenario_started" }, "The plan counts from now.");
  };
  return (
    <div class="stack gap-1">
      <p class="muted">No start is recorded, so times count from {time(starts_at)}.</p>
      <Button small onClick={start}>
        The battle starts now
      </Button>
    </div>
  );
}
