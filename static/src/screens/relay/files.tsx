import { useRef, useState } from "preact/hooks";
import { RECORD_FILE_TYPES, readRecordFile, saveRecordFile as save } from "../../components/relay/record-file";
import { receive, stayedBehind } from "../../phone/relay/receiving";
import { usePhone } from "../../session";
import { Button, Notice, Screen, Section } from "../../ui";
import { holdsSecrets } from "./contents";
import { type Collected, ReceiptCard } from "./receipt";

const ANOTHER_EVENT = "That file holds another event. To open it, choose Join an event, then Open a saved event.";

export function Files() {
  const phone = usePhone();
  const picker = useRef<HTMLInputElement>(null);
  const [outcome, setOutcome] = useState<Collected | Error | null>(null);
  const load = async () => {
    const input = picker.current as HTMLInputElement;
    const file = input.files?.[0];
    if (!file) return;
    try {
      const bundle = await readRecordFile(file);
      if (bundle.event_key && bundle.event !== phone.identity.event) throw new Error(ANOTHER_EVENT);
      const receipt = await receive(phone.store, bundle);
      setOutcome({ receipt, behind: stayedBehind(phone.store, bundle) });
      phone.syncSoon();
    } catch (error) {
      setOutcome(error as Error);
    }
    input.value = "";
  };
  return (
    <Screen title="Use a file" back={phone.solo ? "#/more" : "#/relay"}>
      <Section title="Save">
        <p>The file holds every record on this phone, and the roster. Pass it on by AirDrop, Quick Share or a cable.</p>
        {holdsSecrets(phone) ? (
          <>
            <Button onClick={() => save(phone, true)}>Save for the desk or a referee</Button>
            <Button onClick={() => save(phone, false)}>Save for other staff</Button>
            <p class="muted">
              Other staff are not told incident notes, scoring or who is a partisan, so their file cannot deliver those.
              {phone.setup.local && " The referee's file opens the event as a referee, so keep it private."}
            </p>
          </>
        ) : (
          <Button onClick={() => save(phone, false)}>Save a file</Button>
        )}
      </Section>
      <Section title="Load">
        <input ref={picker} type="file" accept={RECORD_FILE_TYPES} hidden onChange={load} />
        <Button onClick={() => picker.current?.click()}>Load a file</Button>
        {outcome instanceof Error ? (
          <Notice tone="warning" title={outcome.message} alert />
        ) : (
          outcome && <ReceiptCard {...outcome} />
        )}
      </Section>
    </Screen>
  );
}
