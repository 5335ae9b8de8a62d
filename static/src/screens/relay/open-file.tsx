import { useRef, useState } from "preact/hooks";
import { RECORD_FILE_TYPES, readRecordFile } from "../../components/relay/record-file";
import { go } from "../../lib/router";
import { takeOverEditing } from "../../phone/local/editing";
import { handoverInFile, takeOver } from "../../phone/relay/handover";
import { setPhone, usePhoneIfJoined, useStored } from "../../session";
import { Button, Screen, TextField } from "../../ui";
import { useAttempt } from "../../ui/use-attempt";
import { EditHere } from "./edit-here";

/** Opens an event with no server from a referee's file: on a new phone, or in another copy of the app. */
export function OpenFile() {
  const phone = usePhoneIfJoined();
  const picker = useRef<HTMLInputElement>(null);
  const [name, setName] = useStored("own-name", "");
  const [opened, setOpened] = useState(false);
  const [attempt, fault] = useAttempt();
  const open = async (file: File) => {
    const next = await takeOver(handoverInFile(await readRecordFile(file)), name, undefined);
    // A lone referee's board is on no other phone.
    if (next.solo) await takeOverEditing(next);
    setPhone(next);
    setOpened(true);
  };
  const chosen = async () => {
    const input = picker.current as HTMLInputElement;
    if (input.files?.[0]) await attempt(open(input.files[0]));
    input.value = "";
  };
  if (opened && phone) {
    return (
      <Screen title={phone.setup.event.name}>
        <p class="card" role="status">
          The event is open on this phone, with its records.
        </p>
        <EditHere phone={phone} />
        <Button tone="primary" onClick={() => go("#/", { replace: true })}>
          Start work
        </Button>
      </Screen>
    );
  }
  return (
    <Screen title="Open a saved event" back="#/join">
      <p>For an event with no server, from a file that a referee saved. This phone becomes a referee of it.</p>
      <TextField
        label="Your name"
        hint="It goes beside what you record."
        value={name}
        onChange={setName}
        maxLength={60}
      />
      <input ref={picker} type="file" accept={RECORD_FILE_TYPES} hidden onChange={chosen} />
      {fault}
      <Button tone="primary" onClick={() => picker.current?.click()}>
        Choose the file
      </Button>
    </Screen>
  );
}
