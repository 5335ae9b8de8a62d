import { useState } from "preact/hooks";
import { isBlank } from "../../components/forms/answers";
import { FieldForm } from "../../components/forms/field-form";
import { ofChapter } from "../../components/not-played";
import { fieldsOf } from "../../components/rulings/evaluation";
import { ClearButton, useTally } from "../../components/rulings/tally";
import { VerdictPanel } from "../../components/rulings/verdict-panel";
import { route } from "../../lib/router";
import { useNow, usePhone, useRulebook } from "../../session";
import { useUnits } from "../../session/use-units";
import { Button, RuleHint, Screen, Segmented, useWakeLock } from "../../ui";
import "./fire.css";
import { Gauge, overCall } from "./gauge";
import { BeltLength, RoundKeys } from "./round-keys";
import { type Calibre, NO_SHOOT, RULING, shootStatusAt } from "./shoot";

const TICK_MS = 250;
const COUNTED = ["kind", "rounds", "cannon_rounds", "seconds"];
const KINDS = [
  { value: "suppressive", label: "Suppressive", rule: "I.2.2.1" },
  { value: "searching", label: "Searching", rule: "I.2.3.1" },
] as const;

export default ofChapter("area_fire", Fire);

function Fire() {
  const book = useRulebook();
  const phone = usePhone();
  const { unit } = useUnits();
  const tally = useTally("fire", NO_SHOOT);
  const shoot = tally.value;
  const now = useNow(shoot.started_at !== null && shoot.stopped_at === null ? TICK_MS : undefined);
  const status = shootStatusAt(book, shoot, now);
  const { phase, evaluation } = status;
  const running = ["counting", "holding", "slack", "lapsed"].includes(phase);
  useWakeLock();

  const count = (calibre: Calibre, rounds: number) =>
    tally.change({
      started_at: shoot.started_at ?? phone.now(),
      taps: [...shoot.taps, [calibre, rounds, phone.now()]],
    });
  const start = () => tally.change({ started_at: phone.now(), stopped_at: null, taps: [] });
  const stop = () => tally.change({ stopped_at: shoot.stopped_at ?? phone.now() });
  const size = (kind: string) => `${book.numbers[`${kind}_width_yd`]} × ${book.numbers[`${kind}_depth_yd`]} ${unit}`;
  const waiting = {
    ...evaluation,
    verdict: undefined,
    prompt: evaluation.prompt ?? "The first round starts the clock.",
  };
  const [checking, setChecking] = useState(!isBlank(shoot.area));

  return (
    <Screen
      title="Area fire"
      back={route("rulings")}
      aside={<ClearButton tally={tally} />}
      footer={
        <VerdictPanel
          evaluation={phase === "waiting" ? waiting : evaluation}
          tally={tally}
          silent={phase === "counting"}
          latest={overCall(status)}
          onRecord={stop}
        />
      }
    >
      <Segmented
        label="Kind of fire"
        hideLabel
        options={KINDS.map(({ value, label }) => ({ value, label, hint: size(value) }))}
        value={shoot.kind}
        onChange={(kind) => tally.change({ kind })}
      />
      <Gauge shoot={shoot} status={status} now={now}>
        {running && <Button onClick={stop}>Stop</Button>}
        {phase === "stopped" && <Button onClick={() => tally.change({ stopped_at: null })}>Go on</Button>}
        {!running && phase !== "stopped" && <Button onClick={start}>{phase === "waiting" ? "Start" : "Again"}</Button>}
      </Gauge>
      <RoundKeys
        status={status}
        closed={!running && phase !== "waiting"}
        onCount={count}
        onTakeBack={shoot.taps.length ? () => tally.change({ taps: shoot.taps.slice(0, -1) }) : undefined}
      />
      <details open={checking} onToggle={({ currentTarget }) => setChecking(currentTarget.open)}>
        <summary>Check the area and range</summary>
        <div class="stack">
          <RuleHint rule={KINDS[shoot.kind === "searching" ? 1 : 0].rule}>Give only what is in doubt.</RuleHint>
          <FieldForm
            fields={fieldsOf(book, RULING).filter(({ name }) => !COUNTED.includes(name))}
            answers={shoot.area}
            fault={evaluation.fault}
            onChange={(area) => tally.change({ area })}
          />
        </div>
      </details>
      <BeltLength />
      <Button href={route("rulings", RULING)}>Type a count made earlier</Button>
    </Screen>
  );
}
