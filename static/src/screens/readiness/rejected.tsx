import { groupBy } from "../../lib/group-by";
import type { Phone } from "../../phone/phone";
import type { HeldRecord } from "../../phone/storage/log";
import { adopt, mayAdopt, sendAgain, setAside } from "../../phone/sync/repairs";
import { Button, Section } from "../../ui";
import { useAttempt } from "../../ui/use-attempt";
import { RecordLine } from "./record-line";

const MOST_LISTED = 8;
/** The record would be accepted if another author signed it. */
const OF_THE_AUTHOR = ["revoked", "beyond_role", "bad_signature"];

/** Records with one author and one cause are grouped, because a revoked phone may have hundreds. */
const causeOf = ({ action, entry }: HeldRecord) => `${action.device} ${entry.rejection?.message}`;

export function Rejected({ phone }: { phone: Phone }) {
  const { log, meta } = phone.store;
  const waiting = log.rejected(meta.epoch);
  const aside = log.setAside();
  const groupsOf = (records: HeldRecord[]) =>
    groupBy(records, causeOf).map(([cause, group]) => <Group key={cause} phone={phone} records={group} />);
  return (
    <>
      {waiting.length > 0 && (
        <Section title={`Rejected by the server (${waiting.length})`}>
          <p class="muted">These do not count on any board. They stay here until somebody deals with them.</p>
          {groupsOf(waiting)}
        </Section>
      )}
      {aside.length > 0 && (
        <details>
          <summary>Records set aside ({aside.length})</summary>
          <div class="stack">{groupsOf(aside)}</div>
        </details>
      )}
    </>
  );
}

function Group({ phone, records }: { phone: Phone; records: HeldRecord[] }) {
  const { store } = phone;
  const [attempt, fault] = useAttempt();
  const thenSync = (work: Promise<void>) => attempt(work.then(() => phone.syncNow()));
  const rejection = records[0]?.entry.rejection;
  const open = !rejection?.setAside;
  const adoptable =
    open && OF_THE_AUTHOR.includes(rejection?.code ?? "") && records.every((held) => mayAdopt(store, held));
  return (
    <div class="card stack">
      <h3>{rejection?.message}</h3>
      {records.slice(0, MOST_LISTED).map(({ position, action }) => (
        <RecordLine key={position} phone={phone} action={action} />
      ))}
      {records.length > MOST_LISTED && <p class="muted">and {records.length - MOST_LISTED} more</p>}
      {adoptable && <Button onClick={() => thenSync(adopt(store, records))}>Record under my name</Button>}
      <div class="row">
        <Button onClick={() => thenSync(sendAgain(store, records))}>Send again</Button>
        {open && <Button onClick={() => attempt(setAside(store, records))}>Set aside</Button>}
      </div>
      {fault}
    </div>
  );
}
