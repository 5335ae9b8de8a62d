import { useMemo } from "preact/hooks";
import { find, mayMerge, nameOf, readLog, STATUS_WORDS, type Subject } from "../../battle";
import { livesLeft } from "../../battle/features/lives";
import { useRecord } from "../../components/recording/use-record";
import { Contacts } from "../../components/subjects/contacts";
import type { Picked } from "../../components/subjects/identify";
import { PickButton } from "../../components/subjects/pick-button";
import { describeSubject, postOfPhone, useBattle, useClockTime, usePhone } from "../../session";
import { Screen, Section } from "../../ui";
import { RecordList, useLog } from "./entries";

/** One man's records, with their authors. */
export function Timeline({ subject }: { subject: string }) {
  const battle = useBattle();
  const log = useLog();
  const man = find(battle, subject);
  const his = useMemo(() => {
    const names = (one: unknown) => typeof one === "string" && (one === subject || (man && find(battle, one) === man));
    return log.filter(({ subject, medic, aboard, inside }) => [subject, medic, aboard, inside].flat().some(names));
  }, [log, subject]);
  return (
    <Screen title={man ? nameOf(man) : "Not on the roster"} back="#/log">
      {man && <SubjectStatus man={man} />}
      <Contacts subject={subject} />
      <Section title="Timeline">
        <RecordList actions={his} about={man?.id} whenEmpty="Nothing has been recorded in this scenario." />
      </Section>
    </Screen>
  );
}

function SubjectStatus({ man }: { man: Subject }) {
  const { setup } = usePhone();
  const time = useClockTime();
  const { status, since, due_at, role, vehicle } = man;
  const battle = useBattle();
  const lives = livesLeft(battle, man);
  const claims = battle.prisoner_claims.filter((id) => id === man.id).length;
  const running = due_at !== null && due_at !== since;
  return (
    <div class="card stack">
      <p>
        <strong>{STATUS_WORDS[status]}</strong>
        {since !== null && ` since ${time(since)}`}
        {running && `, until ${time(due_at)}`}
      </p>
      {(role || vehicle) && <p class="muted">{describeSubject(setup, man)}</p>}
      {lives !== null && <p>Lives left: {lives}</p>}
      {claims > 1 && <p class="muted">The CCP has taken his word {claims} times that he was a prisoner.</p>}
      {!role && !vehicle && <Link man={man} />}
    </div>
  );
}

/** Links records made under a nickname or an unknown number to the man's tag. */
function Link({ man }: { man: Subject }) {
  const record = useRecord();
  const phone = usePhone();
  const battle = useBattle();
  const registrations = useMemo(
    () => readLog(phone.actions, battle.scenario).registrations,
    [phone.actions, battle.scenario],
  );
  const his = registrations.filter(({ subject }) => subject && find(battle, subject) === man);
  if (
    !mayMerge(
      postOfPhone(phone),
      his.map(({ kind }) => kind),
    )
  )
    return <p class="muted">Ask a referee to link him to his tag.</p>;
  const link = (owner: Picked) =>
    record({ kind: "linked", subject: man.id, to: owner.subject, label: man.name }, `${nameOf(man)} is ${owner.name}.`);
  return (
    <PickButton question={`Who is ${nameOf(man)}?`} of="anyone" untagged={false} ignore={man.tag} onPick={link}>
      Link to his tag
    </PickButton>
  );
}
