import { useState } from "preact/hooks";
import { dialled } from "../../lib/telephone";
import { usePhone } from "../../session";
import { Button, Notice, Screen } from "../../ui";
import { historyBackOr } from "../../ui/history-back";
import "./emergency.css";
import { IncidentNote } from "./incident-note";

const NOT_GIVEN = "The organiser has not given this.";

/** The organiser's emergency details. They need no signal and no scenario. */
export default function Emergency() {
  const { setup, solo } = usePhone();
  const { event, map } = setup;
  const { telephone, first_aid, ambulance, staff } = event.emergency;
  const [afterPractice, setAfterPractice] = useState("");
  const number = dialled(telephone);
  return (
    <Screen title="Real emergency" back={historyBackOr("#/")}>
      <Notice tone="warning" title="This app alerts nobody.">
        <p>Stop the battle by voice or whistle. If life is at risk, ring the emergency services first.</p>
      </Notice>
      {!solo && (
        <dl class="list emergency-card">
          <div>
            <dt>Organiser's telephone</dt>
            <dd>
              {number ? (
                <Button tone="danger" href={`tel:${number}`}>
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
      )}
      {Boolean(staff?.length) && <Button href="#/staff">Staff list</Button>}
      {map && <Button href="#/map">Open the map</Button>}
      {afterPractice && <Notice title={afterPractice} alert />}
      <IncidentNote onPracticeEnded={setAfterPractice} />
    </Screen>
  );
}
