import { type Draft, nameOf, type State, type Subject } from "../../battle";
import { toldDifference } from "../../battle/spoken-time";
import { useRecord } from "../../components/recording/use-record";
import { formatTime } from "../../fields/times";
import { groupBy } from "../../lib/group-by";
import { mayRecord, useClockTime, usePhone } from "../../session";
import { Button, Notice } from "../../ui";

const MOST_NAMED = 8;

/** What the marshal must act on after a sync: a time that differs from the one he gave, or an ejection. */
export function Prompts({ ccp, battle, men }: { ccp: string; battle: State; men: Subject[] }) {
  const changed = men.filter((man) => toldDifference(man));
  const causeOf = (man: Subject) => toldDifference(man)?.cause;
  const byCause = groupBy(changed, (man) => (causeOf(man) === "prisoner" ? man.id : causeOf(man)));
  const ejections = battle.notices.filter((notice) => notice.ccp === ccp && notice.code === "ejected_sent_out");
  return (
    <>
      {ejections.map(({ action, message, next, rule }) => (
        <Notice key={action} tone="warning" title={message} rule={rule}>
          <p>{next}</p>
        </Notice>
      ))}
      {byCause.map(([key, affected]) => (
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
    status === "out"
      ? "out"
      : status === "ready"
        ? "ready now"
        : due_at === null
          ? "clock stopped"
          : `now ${time(due_at)}`;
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
          <Button
            onClick={() =>
              record(men.map(acknowledge), difference.cause === "out" ? "Told." : "The new time has been given.")
            }
          >
            {men.length === 1 ? "I have told him" : "I have told them"}
          </Button>
        </div>
      )}
    </Notice>
  );
}
