import { useState } from "preact/hooks";
import { EarlierSheet } from "../../components/recording/earlier-sheet";
import { describePause } from "../../components/recording/scenario-controls";
import { useRecord } from "../../components/recording/use-record";
import { formatTime } from "../../fields/times";
import { useBattle, useClockTime } from "../../session";
import { Button, Segmented, Sheet, TextField } from "../../ui";

const REASONS = ["Safety", "Public on the field", "Referee's ruling", "Meal break"];

/** Pauses or resumes play. Any phone can record it, backdated if the news came by radio. */
export function PauseButton() {
  const battle = useBattle();
  const record = useRecord();
  const time = useClockTime();
  const [step, setStep] = useState<"when" | "earlier" | null>(null);
  const [typed, setTyped] = useState("");
  const close = () => {
    setStep(null);
    setTyped("");
  };
  const [kind, verb] = battle.paused ? (["resumed", "Resume"] as const) : (["paused", "Pause"] as const);
  const declare = (at?: number, reason = typed.trim()) => {
    close();
    // A resumption dated before its pause would end nothing.
    const earliest = battle.paused ? (battle.pauses.at(-1)?.since ?? 0) : 0;
    const when = at === undefined ? undefined : Math.max(at, earliest);
    const said = `Play ${kind} at ${time(when ?? battle.at)}.`;
    const draft = kind === "paused" ? { kind, reason: reason || undefined } : { kind };
    record({ ...draft, at: when === undefined ? undefined : formatTime(when) }, said);
  };
  // Dated at the pause, so that it cannot begin another if play has resumed on another phone.
  const explain = (reason: string) => {
    close();
    record({ kind: "paused", reason, at: formatTime(battle.pauses.at(-1)?.since ?? battle.at) }, `Paused: ${reason}.`);
  };
  const give = (reason: string) => (battle.paused ? explain(reason) : declare(undefined, reason));
  return (
    <>
      <Button small tone={battle.paused ? "primary" : "plain"} onClick={() => setStep("when")}>
        {verb} play
      </Button>
      {step === "when" && (
        <Sheet title={`${verb} play`} onClose={close}>
          {!battle.paused && <p>{describePause(battle.numbers.pause_policy)} Treatment and mine clearing stop.</p>}
          <Button tone="primary" onClick={() => declare()}>
            {verb} now
          </Button>
          <Button onClick={() => setStep("earlier")}>It {kind} earlier</Button>
          <details>
            <summary>{battle.paused ? "Give the pause a reason" : "Pause with a reason"}</summary>
            <div class="stack gap-2">
              <Segmented
                label="Reason"
                hideLabel
                columns={2}
                options={REASONS.map((value) => ({ value, label: value }))}
                value={null}
                onChange={give}
              />
              <TextField
                label="Another reason"
                hint="Every phone and the public board show it."
                value={typed}
                onChange={setTyped}
                maxLength={80}
              />
              <Button disabled={!typed.trim()} onClick={() => give(typed.trim())}>
                {battle.paused ? "Give this reason" : "Pause for this reason"}
              </Button>
            </div>
          </details>
        </Sheet>
      )}
      {step === "earlier" && (
        <EarlierSheet title={`When was play ${kind}?`} from={battle.at} onPick={(at) => declare(at)} onClose={close} />
      )}
    </>
  );
}
