import { useState } from "preact/hooks";
import { BundleScanner } from "../../components/relay/bundle-scanner";
import type { Bundle } from "../../phone/relay/bundle";
import { receive, stayedBehind } from "../../phone/relay/receiving";
import { usePhone } from "../../session";
import { Button, Screen } from "../../ui";
import { type Collected, ReceiptCard } from "./receipt";

export function Collect() {
  const phone = usePhone();
  const [collected, setCollected] = useState<Collected | null>(null);
  const take = async (bundle: Bundle, senderNow: number) => {
    if (bundle.post) throw new Error("That code hands over a post. To accept it, choose Take over a post.");
    const receipt = await receive(phone.store, bundle, senderNow);
    setCollected({ receipt, behind: stayedBehind(phone.store, bundle) });
    phone.syncSoon();
  };
  return (
    <Screen title="Scan another phone" back="#/relay">
      {collected ? (
        <>
          <ReceiptCard {...collected} />
          <Button tone="primary" href="#/relay/show">
            Show mine in return
          </Button>
          <Button onClick={() => setCollected(null)}>Scan another</Button>
        </>
      ) : (
        <>
          <BundleScanner onBundle={take} />
          <p class="muted">On the other phone: More, Phone to phone, Show my records.</p>
        </>
      )}
    </Screen>
  );
}
