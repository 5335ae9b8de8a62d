import { useBattle, useClockTime, usePhone } from "../../app/hooks";
import { type Picked, picked } from "../../app/identify";
import { useRecord } from "../../app/record";
import { mayRecord } from "../../app/roles";
import { nameOf } from "../../battle/directory";
import type { State, Subject } from "../../battle/state";
import { toldDifference } from "../../battle/told";
import { Button } from "../../ui/button";
import { Countdown, Progress } from "../../ui/countdown";
import { Section } from "../../ui/screen";
import { useSteady } from "../../ui/steady";
import { Prompts } from "./prompts";
import { useQueue } from "./queue";

interface BoardProps {
  ccp: string;
  onOpen: (who: Picked) => void;
}

export function Board({ ccp, onOpen }: BoardProps) {
  const phone = usePhone();
  const battle = useBattle();
  const record = useRecord();
  const queue = useQueue(ccp);
  const [shown, steady] = useSteady({ ...queue, battle });
  const { ready, waiting } = shown;

  // Only those on show: a man whose time ran out under the marshal's finger has not been called yet.
  const sendAllOut = () => {
    const going = queue.ready.filter(({ id }) => ready.some((man) => man.id === id));
    const drafts = going.map(({ tag }) => ({ kind: "sent_out", subject: tag }));
    if (drafts.length) record(drafts, `${drafts.length} sent out.`);
  };
  const rows = (men: Subject[]) => (
    <ul class="list">
      {men
        .map(({ id }) => battle.subjects.get(id))
        .map((man) => man && <Row key={man.id} {...{ man, battle, onOpen }} />)}
    </ul>
  );
  const sendButton = mayRecord(phone, "sent_out") && (
    <Button tone="primary" onClick={sendAllOut}>
      Send all out
    </Button>
  );
  return (
    <div class="stack" {...steady}>
      <Prompts ccp={ccp} battle={shown.battle} men={[...ready, ...waiting]} />
      {ready.length > 0 && (
        <Section title={`Ready (${ready.length})`} aside={sendButton}>
          {battle.paused && <p class="muted">They wait here until play resumes.</p>}
          {rows(ready)}
        </Section>
      )}
      <Section title={`Waiting (${waiting.length})`}>
        {waiting.length ? rows(waiting) : <p class="empty">Nobody is waiting.</p>}
      </Section>
    </div>
  );
}

function Row({ man, battle, onOpen }: { man: Subject; battle: State; onOpen: BoardProps["onOpen"] }) {
  const time = useClockTime();
  const { status, due_at, clock, stay } = man;
  const told = toldDifference(man)?.told;
  const running = status === "at_ccp" && due_at !== null;
  const note = [man.unit, told && `told ${time(told)}`, stay?.as_prisoner && "was a prisoner"];
  return (
    <li>
      <button class="board-row" type="button" onClick={() => onOpen(picked(man))}>
        <strong class="board-name">{nameOf(man)}</strong>{" "}
        <span class="muted board-unit">{note.filter(Boolean).join(" · ")}</span>{" "}
        {running && clock && (
          <>
            <strong class="board-time">{time(due_at)}</strong>{" "}
            <span class="muted board-left">
              <Countdown until={due_at} now={battle.at} />
            </span>
            <Progress done={battle.at - clock.since} of={due_at - clock.since} />
          </>
        )}
        {!running && (
          <span class="muted board-state">
            {status === "ready" ? `since ${time(due_at ?? battle.at)}` : status === "at_ccp" ? "paused" : "gone"}
          </span>
        )}
      </button>
    </li>
  );
}
