import type { Draft } from "../../battle/core/actions";
import type { State } from "../../battle/core/state";
import type { Subject } from "../../battle/core/subjects";
import { nameOf } from "../../battle/core/subjects";
import { toldDifference } from "../../battle/spoken-time";
import { useRecord } from "../../components/recording/use-record";
import { formatTime } from "../../fields/times";
import { useClockTime, usePhone } from "../../session/hooks";
import { mayRecord } from "../../session/roles";
import { Button } from "../../ui/button";
import { Notice } from "../../ui/notice";

const MOST_NAMED = 8;

/** News from other phones that the marshal must act on: a time that is no longer the one he spoke, or an ejection. */
export function Prompts({ ccp, battle, men }: { ccp: string; battle: State; men: Subject[] }) {
  const byCause = new Map<string, Subject[]>();
  for (const man of men) {
    const difference = toldDifference(man);
    const key = difference?.cause === "prisoner" ? man.id : difference?.cause;
    if (key) byCause.set(key, [...(byCause.get(key) ?? []), man]);
  }
  const ejections = battle.notices.filter((notice) => notice.ccp === ccp && notice.code === "ejected_sent_out");
  return (
    <>
      {ejections.map(({ action, message, next, rule }) => (
        <Notice key={action} tone="warning" title={message} rule={rule}>
          <p>{next}</p>
        </Notice>
      ))}
      {[...byCause].map(([key, affected]) => (
        <ChangedTime key={key} men={affected} />
      ))}
    </>
  );
}

function ChangedTime({ men }: { men: Subject[] }) {
  const phone = usePhone();
  const record = useRecord();
  const time = useClockTime();
  const difference = men[0] && toldDifference(men[0]);
  if (!difference) return null;
  const prisoner = difference.cause === "prisoner";
  const now = ({ status, due_at }: Subject) =>
    status === "ready" ? "ready now" : due_at === null ? "clock stopped" : `now ${time(due_at)}`;
  const acknowledge = ({ tag, due_at }: Subject): Draft => ({
    kind: "acknowledged",
    subject: tag,
    told: due_at === null ? undefined : formatTime(due_at),
  });
  const release = ({ tag }: Subject): Draft => ({ kind: "sent_out", subject: tag });
  return (
    <Notice tone="warning" title={difference.message}>
      {men.slice(0, MOST_NAMED).map((man) => (
        <p key={man.id}>
          {nameOf(man)}: told {time(man.stay?.told ?? difference.told)}, <strong>{now(man)}</strong>.
        </p>
      ))}
      {men.length > MOST_NAMED && <p>And {men.length - MOST_NAMED} more on the board.</p>}
      {mayRecord(phone, "acknowledged") && (
        <div class="row">
          {prisoner && <Button onClick={() => record(men.map(release), "Released.")}>Release now</Button>}
          <Button onClick={() => record(men.map(acknowledge), "The new time has been given.")}>
            {men.length === 1 ? "I have told him" : "I have told them"}
          </Button>
        </div>
      )}
    </Notice>
  );
}
