import { useState } from "preact/hooks";
import { setPhone, usePhoneIfJoined } from "../../app/hooks";
import { useRemembered } from "../../app/remembered";
import { describePost } from "../../app/roles";
import { go } from "../../app/router";
import { takeOver } from "../../sync/relay/handover";
import type { Parcel } from "../../sync/relay/parcel";
import { Button } from "../../ui/button";
import { Icon } from "../../ui/icon";
import { Screen } from "../../ui/screen";
import { TextField } from "../../ui/text-field";
import { ParcelScanner } from "./parcel-scanner";

export function TakeOver() {
  const joined = usePhoneIfJoined();
  const [name, setName] = useRemembered("own-name", "");
  const [scanning, setScanning] = useState(false);
  const [taken, setTaken] = useState(false);
  const accept = async (parcel: Parcel, senderNow: number) => {
    setPhone(await takeOver(parcel, name, senderNow));
    setTaken(true);
  };
  // Not straight to the CCP, whose camera would still be pointing at the other phone.
  if (taken && joined) {
    return (
      <Screen title="You have the post">
        <p class="card relay-total" role="status">
          {describePost(joined.setup, joined.identity)}
        </p>
        <Button tone="primary" onClick={() => go("#/", { replace: true })}>
          Start work
        </Button>
      </Screen>
    );
  }
  return (
    <Screen title="Take over a post" back={joined ? "#/relay" : "#/join"}>
      {scanning ? (
        <ParcelScanner onParcel={accept} />
      ) : (
        <>
          <p>This phone gets the post, the roster and the running clocks from another. No signal is needed.</p>
          <TextField
            label="Your name"
            hint="It goes beside what you record."
            value={name}
            onChange={setName}
            maxLength={60}
          />
          <Button tone="primary" onClick={() => setScanning(true)}>
            <Icon name="scan" /> Scan the other phone
          </Button>
        </>
      )}
      <p class="muted">On the other phone: More, Phone to phone, Hand over a post.</p>
    </Screen>
  );
}
