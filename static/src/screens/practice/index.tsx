import { showObjection } from "../../components/recording/objection";
import { useSamples } from "../../components/subjects/sample-tags";
import { go } from "../../lib/router";
import type { Phone } from "../../phone/phone";
import { leavePractice, startPractice } from "../../phone/practice";
import { clearStored, setPhone, usePhone, useScenarioChoice } from "../../session";
import { Button, Screen, Section } from "../../ui";
import { QrCode } from "../../ui/qr-code";

async function swap(opening: Promise<Phone | null>): Promise<void> {
  try {
    const phone = await opening;
    clearStored("practice:");
    setPhone(phone);
    go("#/");
  } catch (fault) {
    showObjection({ title: "That did not work", message: (fault as Error).message });
  }
}

export default function Practice() {
  const phone = usePhone();
  const [scenario] = useScenarioChoice();
  const button = (
    <Button tone="primary" onClick={() => swap(phone.practice ? leavePractice() : startPractice(phone))}>
      {phone.practice ? "Stop practising" : "Start practising"}
    </Button>
  );
  return (
    <Screen title="Practice" back="#/more" footer={button}>
      <p>
        Every screen works as usual, with the real roster and a scenario of its own. Nothing that you record leaves this
        phone, and it is thrown away when you stop.
      </p>
      {scenario && (
        <Section title="Sample tags">
          <p class="muted">
            Show these to a phone that is practising. With only one phone, tap them on its CCP screen.
          </p>
          <SampleTags ccp={phone.identity.ccp} />
        </Section>
      )}
    </Screen>
  );
}

function SampleTags({ ccp }: { ccp: string | null }) {
  const samples = useSamples(ccp);
  if (!samples.length) return <p class="empty">The roster is empty. Type any number to practise.</p>;
  return (
    <ul class="sample-tags">
      {samples.map(({ tag, number, story }) => (
        <li key={tag} class="sample-tag">
          <QrCode text={tag} level="H" label={`Tag ${number}`} />
          <strong>{number}</strong> <span class="muted">{story}</span>
        </li>
      ))}
    </ul>
  );
}
