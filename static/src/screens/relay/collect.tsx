import { useState } from "preact/hooks";
import { usePhone } from "../../app/hooks";
import type { Parcel } from "../../sync/relay/parcel";
import { type Receipt, receive } from "../../sync/relay/receiving";
import { Button } from "../../ui/button";
import { Screen } from "../../ui/screen";
import { ParcelScanner } from "./parcel-scanner";
import { ReceiptCard } from "./receipt";

export function Collect() {
  const phone = usePhone();
  const [receipt, setReceipt] = useState<Receipt | null>(null);
  const take = async (parcel: Parcel, senderNow: number) => {
    if (parcel.post) throw new Error("That code hands over a post. To accept it, choose Take over a post.");
    setReceipt(await receive(phone.notebook, parcel, senderNow));
    phone.syncSoon();
  };
  return (
    <Screen title="Scan another phone" back="#/relay">
      {receipt ? (
        <>
          <ReceiptCard receipt={receipt} />
          <Button tone="primary" href="#/relay/show">
            Show mine in return
          </Button>
          <Button onClick={() => setReceipt(null)}>Scan another</Button>
        </>
      ) : (
        <>
          <ParcelScanner onParcel={take} />
          <p class="muted">On the other phone: More, Phone to phone, Show my records.</p>
        </>
      )}
    </Screen>
  );
}
