import { useEffect, useMemo, useState } from "preact/hooks";
import { setPhone, useNow } from "../../app/hooks";
import { describeAuthor } from "../../app/roles";
import { gapsIn } from "../../sync/log";
import { type JoinedEvent, listEvents, type Phone, switchEvent } from "../../sync/phone";
import { Button } from "../../ui/button";
import { Menu } from "../../ui/menu";
import { Notice } from "../../ui/notice";
import { Section } from "../../ui/screen";
import { age } from "../../ui/time";
import { useAttempt } from "./attempt";

export function Syncing({ phone }: { phone: Phone }) {
  const now = useNow();
  const [asked, setAsked] = useState(false);
  const { unsent, syncedAt, problem } = phone.status;
  const gaps = useMemo(() => gapsIn(phone.notebook.log), [phone, phone.actions]);
  const sync = () => {
    setAsked(true);
    phone.syncNow().then(() => setAsked(false));
  };
  return (
    <Section title="Sync">
      <p>
        <strong>{unsent ? `${unsent} unsent.` : "Nothing unsent."}</strong>{" "}
        {syncedAt === null ? "This phone has not reached the server yet." : `Last synced ${age(now - syncedAt)}.`}
      </p>
      {problem && <Notice tone={problem.code === "offline" ? "plain" : "warning"}>{problem.message}</Notice>}
      {problem?.code === "revoked" && (
        <Button tone="primary" href="#/join">
          Join again
        </Button>
      )}
      {gaps.length > 0 && (
        <Notice title="Some records have not reached this phone">
          {gaps.map(({ device, missing }) => (
            <p key={device}>
              {missing} from {describeAuthor(phone, device)}
            </p>
          ))}
        </Notice>
      )}
      <div class="row">
        <Button disabled={asked} onClick={sync}>
          {asked ? "Syncing…" : "Sync now"}
        </Button>
        <Button href="#/relay">Phone to phone</Button>
      </div>
    </Section>
  );
}

export function OtherEvents({ phone }: { phone: Phone }) {
  const [events, setEvents] = useState<JoinedEvent[]>([]);
  const [attempt, fault] = useAttempt();
  useEffect(() => {
    attempt(listEvents().then((all) => setEvents(all.filter(({ event }) => event !== phone.identity.event))));
  }, [phone]);
  if (events.length === 0) return null;
  const items = events.map(({ event, name, unsent }) => ({
    title: name,
    hint: "Switch to it",
    badge: unsent && `${unsent} unsent`,
    onClick: () => attempt(switchEvent(event).then(setPhone)),
  }));
  return (
    <Section title="Other events on this phone">
      <Menu items={items} />
      {fault}
    </Section>
  );
}
