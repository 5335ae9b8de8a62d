import { useMemo, useState } from "preact/hooks";
import { age } from "../../lib/time";
import type { Phone } from "../../phone/phone";
import { gapsIn } from "../../phone/storage/gaps";
import { describeAuthor, useNow } from "../../session";
import { Button, Notice, Section } from "../../ui";

export function Syncing({ phone }: { phone: Phone }) {
  const now = useNow();
  const [asked, setAsked] = useState(false);
  const { unsent, syncedAt, problem } = phone.status;
  const gaps = useMemo(() => gapsIn(phone.store.log), [phone, phone.actions]);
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
