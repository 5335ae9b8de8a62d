import type { Mission } from "../../battle";
import { Call, Working } from "../../components/forms/verdict-view";
import { useBattle, useClockTime, useNow, usePhone } from "../../session";
import { Button, Screen } from "../../ui";
import { useCall } from "./call-form";
import { DiceForm } from "./dice-form";
import { FallOfShot } from "./fall-of-shot";
import { TimeToGo } from "./mission-list";
import { missionName, missionsLeft, type Result, resultOf } from "./missions";

export function MissionScreen({ mission }: { mission: Mission }) {
  const { setup } = usePhone();
  const result = resultOf(mission);
  return (
    <Screen title={missionName(setup, mission)} back="#/support">
      {result ? <Outcome mission={mission} result={result} /> : <Waiting mission={mission} />}
    </Screen>
  );
}

function Waiting({ mission }: { mission: Mission }) {
  const now = useNow();
  const clockTime = useClockTime();
  return (
    <>
      <div class="card mission-clock">
        <p class="figure">
          <TimeToGo mission={mission} />
        </p>
        <p class="muted">
          {mission.corrects ? "Corrected" : "Called"} at {clockTime(mission.called_at)}
        </p>
      </div>
      <DiceForm mission={mission} due={mission.due_at !== null && mission.due_at <= now} />
    </>
  );
}

function Outcome({ mission, result }: { mission: Mission; result: Result }) {
  const battle = useBattle();
  const call = useCall();
  const { side, support, bore_mm, target } = mission;
  const again = { side, support, bore_mm: bore_mm ?? undefined, target: target ?? undefined, corrects: mission.id };
  return (
    <>
      <Call call={result.call} />
      <FallOfShot figures={result.figures} />
      <ul class="list" aria-label="Dice">
        {result.throws.map(({ purpose, faces }) => (
          <li class="spread list-row" key={purpose}>
            <span>Dice for {purpose}</span> <strong>{faces.join(" ")}</strong>
          </li>
        ))}
      </ul>
      {support === "artillery" && (
        <Button onClick={() => call(again)}>Correct and fire again ({missionsLeft(battle, side, support)} left)</Button>
      )}
      <Working verdict={result} />
    </>
  );
}
