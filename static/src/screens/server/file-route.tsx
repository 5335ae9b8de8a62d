import { isReferee } from "../../battle";
import { saveRecordFile } from "../../components/relay/record-file";
import type { Phone } from "../../phone/phone";
import { Button, Section } from "../../ui";

/** The way that works in every browser, and with no network. */
export function FileRoute({ phone }: { phone: Phone }) {
  const referee = isReferee(phone.identity.role);
  return (
    <Section title="By a file">
      <p>
        Pass the file to the server's computer, and load it at the desk under Events, Take an event from a phone.{" "}
        {referee ? "Keep it private: it opens the event as a referee." : "A referee's phone or file must go first."}
      </p>
      <Button onClick={() => saveRecordFile(phone, true)}>Save the event as a file</Button>
      <p class="muted">To carry on with the server, open its own address on this phone and join with a code.</p>
    </Section>
  );
}
