import { useState } from "preact/hooks";
import { EarlierSheet } from "../../components/recording/earlier-sheet";
import { describePause } from "../../components/recording/scenario-controls";
import { useRecord } from "../../components/recording/use-record";
import { formatTime } from "../../fields/times";
import { useBattle, useClockTime } from "../../session";
import { Button, Sheet } from "../../ui";

/** Pauses or resumes play. Any phone can record it, backdated if the news came by radio. */
export function PauseButton() {
  const battle = useBattle();
  const record = useRecord();
  const time = useClockTime();
  const [step, setStep] = useState<"when" | "earlier" | null>(null);
  const close = () => setStep(null);
  const [kind, verb] = battle.paused ? (["resumed", "Resume"] as const) : (["paused", "Pause"] as const);
  const declare = (at?: number) => {
    close();
    // A resumption dated before its pause would end nothing.
    const earliest = battle.paused ? (battle.pauses.at(-1)?.since ?? 0) : 0;
    const when = at === undefined ? undefined : Math.max(at, earliest);
    const said = `Play ${kind} at ${time(when ?? battle.at)}.`;
    record({ kind, at: when === undefined ? undefined : formatTime(when) }, said);
  };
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
        </Sheet>
      )}
      {step === "earlier" && (
        <EarlierSheet title={`When was play ${kind}?`} from={battle.at} onPick={declare} onClose={close} />
      )}
    </>
  );
}
