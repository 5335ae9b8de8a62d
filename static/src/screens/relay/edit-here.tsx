import { useState } from "preact/hooks";
import { takeOverEditing } from "../../phone/local/editing";
import { mayEditSetup } from "../../phone/local/starter";
import type { Phone } from "../../phone/phone";
import { describeAuthor } from "../../session";
import { Button, Notice, Section } from "../../ui";
import { useAttempt } from "../../ui/use-attempt";

/** Lets a referee's phone take over the editing of an event with no server. */
export function EditHere({ phone }: { phone: Phone }) {
  const [asked, setAsked] = useState(false);
  const [attempt, fault] = useAttempt();
  const editor = phone.setup.local?.editor;
  if (!phone.local || !phone.store.meta.eventKey || !editor) return null;
  if (mayEditSetup(phone)) {
    return asked ? <Notice title="This phone makes the changes now">Show its records to the others.</Notice> : null;
  }
  return (
    <Section title="Names and scenarios">
      <p>One phone changes them: {describeAuthor(phone, editor)}.</p>
      {asked ? (
        <>
          <Notice tone="warning" title="Only if that phone is lost or replaced" alert>
            Its changes that this phone lacks will be dropped. If you can, scan its records first.
          </Notice>
          <Button onClick={() => attempt(takeOverEditing(phone))}>Yes, make changes here</Button>
        </>
      ) : (
        <Button onClick={() => setAsked(true)}>Make changes on this phone from now on</Button>
      )}
      {fault}
    </Section>
  );
}
