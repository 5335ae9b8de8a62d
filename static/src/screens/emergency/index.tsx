import { usePhone, useScenarioChoice } from "../../app/hooks";
import type { Picked } from "../../app/identify";
import { useKept } from "../../app/kept";
import { PickButton } from "../../app/pick-button";
import { useRecord } from "../../app/record";
import { Button } from "../../ui/button";
import { Notice } from "../../ui/notice";
import { retrace } from "../../ui/retrace";
import { Screen, Section } from "../../ui/screen";
import { TextField } from "../../ui/text-field";
import "./emergency.css";

const NOT_GIVEN = "The organiser has not given this.";

/** A real emergency is never a game state. The card needs no signal, and no scenario. */
export default function Emergency() {
  const { telephone, first_aid, ambulance } = usePhone().setup.event.emergency;
  const [scenario] = useScenarioChoice();
  const dialled = telephone.match(/\+?\d[\d\s().-]*/)?.[0].replace(/[^\d+]/g, "");
  return (
    <Screen title="Real emergency" back={retrace("#/")}>
      <Notice tone="warning" title="This app alerts nobody.">
        <p>Stop the battle by voice or whistle. If life is at risk, ring the emergency services first.</p>
      </Notice>
      <dl class="list emergency-card">
        <div>
          <dt>Organiser's telephone</dt>
          <dd>
            {dialled ? (
              <Button tone="danger" href={`tel:${dialled}`}>
                Ring {telephone}
              </Button>
            ) : (
              telephone || NOT_GIVEN
            )}
          </dd>
        </div>
        <div>
          <dt>First-aid post</dt>
          <dd>{first_aid || NOT_GIVEN}</dd>
        </div>
        <div>
          <dt>Ambulance access</dt>
          <dd>{ambulance || NOT_GIVEN}</dd>
        </div>
      </dl>
      {scenario && <IncidentNote />}
    </Screen>
  );
}

function IncidentNote() {
  const record = useRecord();
  const [note, setNote] = useKept("incident-note", "");
  const [who, setWho] = useKept<Picked | null>("incident-who", null);
  const save = async () => {
    const draft = { kind: "incident", subject: who?.subject, label: who?.label, note: note.trim() };
    const effect = who ? `${who.name} is off the field. ` : "";
    if (!(await record(draft, `Noted. ${effect}Nobody has been alerted.`))) return;
    setNote("");
    setWho(null);
  };
  return (
    <Section title="Afterwards: an incident note">
      <TextField
        label="What happened"
        hint="Only referees and the organiser can read it."
        kind="lines"
        maxLength={4000}
        value={note}
        onChange={setNote}
      />
      {who ? (
        <div class="card spread">
          <span>
            <strong>{who.name}</strong> leaves the field.
          </span>
          <Button small onClick={() => setWho(null)}>
            Not him
          </Button>
        </div>
      ) : (
        <PickButton question="Who is hurt?" onPick={setWho}>
          Take a man off the field
        </PickButton>
      )}
      <Button tone="primary" disabled={!note.trim()} onClick={save}>
        Save the note
      </Button>
    </Section>
  );
}
