import { useState } from "preact/hooks";
import { useNow } from "../../app/hooks";
import type { Phone } from "../../sync/phone";
import { acknowledgeCorrection, mistimed, setOffset } from "../../sync/remedies";
import { Button } from "../../ui/button";
import { Notice } from "../../ui/notice";
import { Section } from "../../ui/screen";
import { TextField } from "../../ui/text-field";
import { clockTime, HOUR, lastTimeItWas, MINUTE } from "../../ui/time";
import { useAttempt } from "./attempt";
import { RecordLine } from "./record-line";

const MOST_LISTED = 30;

export function ClockTrouble({ phone }: { phone: Phone }) {
  const warning = phone.status.clockWarning;
  if (!warning) return null;
  const { doubt } = phone.notebook.cover.clock;
  return doubt ? <WhichTime phone={phone} rival={doubt.rival} /> : <Mistimed phone={phone} />;
}

function WhichTime({ phone, rival }: { phone: Phone; rival: number }) {
  const now = useNow();
  const [attempt, fault] = useAttempt();
  const { offset } = phone.notebook.cover.clock;
  const timeZone = phone.setup.event.timezone;
  const choice = (candidate: number) => {
    const time = now - offset + candidate;
    return (
      <Button onClick={() => attempt(setOffset(phone.notebook, candidate))}>
        <span>
          <span class="readiness-time">{clockTime(time, timeZone)}</span>{" "}
          <small>{new Date(time).toLocaleDateString("en-GB", { timeZone, dateStyle: "medium" })}</small>
        </span>
      </Button>
    );
  };
  return (
    <Section title="What does a watch say?">
      <div class="row">
        {choice(offset)}
        {choice(rival)}
      </div>
      <p class="muted">Give the time at the event ({timeZone}). Until you choose, this phone goes by the first.</p>
      <SetTime phone={phone} summary="Neither" />
      {fault}
    </Section>
  );
}

export function SetTime({ phone, summary }: { phone: Phone; summary: string }) {
  const [time, setTime] = useState("");
  const [attempt, fault] = useAttempt();
  const set = () => {
    const now = phone.now();
    const nearest = lastTimeItWas(time, now + 12 * HOUR, phone.setup.event.timezone);
    if (nearest === null) return;
    // A watch gives only the minute, so its middle is the best guess.
    const offset = phone.notebook.cover.clock.offset + nearest + MINUTE / 2 - now;
    attempt(setOffset(phone.notebook, offset).then(() => setTime("")));
  };
  return (
    <details>
      <summary>{summary}</summary>
      <div class="stack">
        <TextField label="The time at the event" kind="time" value={time} onChange={setTime} />
        <Button disabled={!time} onClick={set}>
          Use this time
        </Button>
        {fault}
      </div>
    </details>
  );
}

function Mistimed({ phone }: { phone: Phone }) {
  const [attempt, fault] = useAttempt();
  const actions = mistimed(phone.notebook).reverse();
  return (
    <Section title="Times to check">
      <Notice tone="warning">
        The clock may have been wrong when this phone recorded these. Their times have not been changed. To mend one,
        undo it in the log and enter it again, backdated.
      </Notice>
      <ul class="list">
        {actions.slice(0, MOST_LISTED).map((action) => (
          <li key={action.id} class="list-row">
            <RecordLine phone={phone} action={action} />
          </li>
        ))}
        {actions.length > MOST_LISTED && <li class="list-row">and {actions.length - MOST_LISTED} earlier</li>}
      </ul>
      <Button onClick={() => attempt(acknowledgeCorrection(phone.notebook))}>I have checked them</Button>
      {fault}
    </Section>
  );
}
