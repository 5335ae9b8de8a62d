import { useRef, useState } from "preact/hooks";
import { clockTime } from "../../lib/time";
import type { Phone } from "../../phone/phone";
import { pack, readBundle } from "../../phone/relay/bundle";
import { receive, stayedBehind } from "../../phone/relay/receiving";
import { usePhone } from "../../session";
import { Button, Notice, Screen, Section } from "../../ui";
import { holdsSecrets } from "./contents";
import { type Collected, ReceiptCard } from "./receipt";

const LARGEST_FILE = 100_000_000;

function save(phone: Phone, confidential: boolean): void {
  const bundle = pack(phone.store, { records: "all", setup: true, confidential });
  const who = phone.identity.name.replace(/[^\p{L}\p{N}]+/gu, "-");
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([JSON.stringify(bundle)], { type: "application/json" }));
  link.download = `umpire-${who}-${clockTime(phone.now(), phone.setup.event.timezone).replace(":", "")}.json`;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

export function Files() {
  const phone = usePhone();
  const picker = useRef<HTMLInputElement>(null);
  const [outcome, setOutcome] = useState<Collected | Error | null>(null);
  const load = async () => {
    const input = picker.current as HTMLInputElement;
    const file = input.files?.[0];
    if (!file) return;
    try {
      if (file.size > LARGEST_FILE) throw new Error("That file is too large to be Umpire records.");
      const bundle = readBundle(await file.text());
      const receipt = await receive(phone.store, bundle);
      setOutcome({ receipt, behind: stayedBehind(phone.store, bundle) });
      phone.syncSoon();
    } catch (error) {
      setOutcome(error as Error);
    }
    input.value = "";
  };
  return (
    <Screen title="Use a file" back="#/relay">
      <Section title="Save">
        <p>The file holds every record on this phone, and the roster. Pass it on by AirDrop, Quick Share or a cable.</p>
        {holdsSecrets(phone) ? (
          <>
            <Button onClick={() => save(phone, true)}>Save for the desk or a referee</Button>
            <Button onClick={() => save(phone, false)}>Save for other staff</Button>
            <p class="muted">
              Other staff are not told incident notes, scoring or who is a partisan, so their file cannot deliver those.
            </p>
          </>
        ) : (
          <Button onClick={() => save(phone, false)}>Save a file</Button>
        )}
      </Section>
      <Section title="Load">
        <input ref={picker} type="file" accept=".json,application/json" hidden onChange={load} />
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
