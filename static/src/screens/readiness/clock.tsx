import { useState } from "preact/hooks";
import { undoneIds } from "../../components/recording/drafts";
import { counted } from "../../lib/counted";
import { clockTime } from "../../lib/time";
import { type Doubt, spanInWords } from "../../phone/clock/offset";
import { acknowledgeCorrection, mistimed, movable, retimeAll, setOffset } from "../../phone/clock/retiming";
import type { Phone } from "../../phone/phone";
import { useNow } from "../../session";
import { Button, Notice, Section, TextField } from "../../ui";
import { useAttempt } from "../../ui/use-attempt";
import { RecordLine } from "./record-line";
import { offsetForWatch, undisputedDate } from "./set-time";

const MOST_LISTED = 30;

export function ClockWarning({ phone }: { phone: Phone }) {
  const warning = phone.status.clockWarning;
  if (!warning) return null;
  const { doubt } = phone.store.meta.clock;
  return doubt ? <WhichTime phone={phone} doubt={doubt} /> : <Mistimed phone={phone} />;
}

function WhichTime({ phone, doubt: { cause, rival } }: { phone: Phone; doubt: Doubt }) {
  const now = useNow();
  const [attempt, fault] = useAttempt();
  const { offset } = phone.store.meta.clock;
  const timeZone = phone.setup.event.timezone;
  const choice = (candidate: number) => {
    const time = now - offset + candidate;
    return (
      <Button onClick={() => attempt(setOffset(phone.store, candidate))}>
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
      {cause === "absence" && <p class="muted">Put the phone's own clock right, and it will stop asking.</p>}
      {fault}
    </Section>
  );
}

export function SetTime({ phone, summary }: { phone: Phone; summary: string }) {
  const [time, setTime] = useState("");
  const [typedDate, setDate] = useState<string | null>(null);
  const [attempt, fault] = useAttempt();
  const { clock } = phone.store.meta;
  const { timezone } = phone.setup.event;
  const date = typedDate ?? undisputedDate(clock, phone.now(), timezone);
  const set = async () => {
    await setOffset(phone.store, offsetForWatch(clock, phone.now(), { date, time }, timezone));
    setTime("");
    setDate(null);
  };
  return (
    <details>
      <summary>{summary}</summary>
      <div class="stack">
        <TextField label="The time at the event" kind="time" value={time} onChange={setTime} />
        <TextField
          label="Today's date"
          hint={date ? undefined : "The clocks disagree about the day, so give that too."}
          kind="date"
          value={date}
          onChange={setDate}
        />
        <Button disabled={!time || !date} onClick={() => attempt(set())}>
          Use this time
        </Button>
        {fault}
      </div>
    </details>
  );
}

function Mistimed({ phone }: { phone: Phone }) {
  const { store } = phone;
  const [attempt, fault] = useAttempt();
  const by = store.meta.clock.correction?.by ?? 0;
  const shift = `${spanInWords(by)} ${by < 0 ? "earlier" : "later"}`;
  const undone = undoneIds(phone.actions);
  const actions = mistimed(store)
    .filter(({ id, kind }) => kind !== "undone" && !undone.has(id))
    .reverse();
  const canMove = movable(store).length;
  return (
    <Section title="Times to check">
      {by < 0 && <p>Any record that was left in the future has been moved {shift}.</p>}
      {actions.length > 0 && (
        <>
          <Notice tone="warning">
            The clock may have been wrong when this phone recorded these. To mend just one, undo it in the log and enter
            it again, backdated.
          </Notice>
          <ul class="list">
            {actions.slice(0, MOST_LISTED).map((action) => (
              <li key={action.id} class="list-row">
                <RecordLine phone={phone} action={action} />
              </li>
            ))}
            {actions.length > MOST_LISTED && <li class="list-row">and {actions.length - MOST_LISTED} earlier</li>}
          </ul>
        </>
      )}
      {canMove > 0 && (
        <Button onClick={() => attempt(retimeAll(store))}>
          Move {counted(canMove, "record")} {shift}
        </Button>
      )}
      <Button onClick={() => attempt(acknowledgeCorrection(store))}>
        {actions.length ? "Leave them as they are" : "OK"}
      </Button>
      {fault}
    </Section>
  );
}
