import { useState } from "preact/hooks";
import { go } from "../../lib/router";
import type { Phone } from "../../phone/phone";
import type { Bundle } from "../../phone/relay/bundle";
import { costsItsPost, readHandover, takeOver } from "../../phone/relay/handover";
import { type Receipt, receive, stayedBehind } from "../../phone/relay/receiving";
import { describePost, setPhone, usePhoneIfJoined, useStored } from "../../session";
import { Button, Icon, Notice, Screen, TextField } from "../../ui";
import { useAttempt } from "../../ui/use-attempt";
import { BundleScanner } from "./bundle-scanner";
import { ReceiptCard } from "./receipt";
import { StayedBehind } from "./stayed-behind";

interface Offer {
  bundle: Bundle;
  /** The giver's time, which runs on while the user decides. */
  senderNow: () => number;
}

export function TakeOver() {
  const joined = usePhoneIfJoined();
  const [name, setName] = useStored("own-name", "");
  const [scanning, setScanning] = useState(false);
  const [offer, setOffer] = useState<Offer | null>(null);
  const [taken, setTaken] = useState<Bundle | null>(null);
  const accept = async ({ bundle, senderNow }: Offer) => {
    setPhone(await takeOver(bundle, name, senderNow()));
    setTaken(bundle);
  };
  const scanned = async (bundle: Bundle, senderThen: number) => {
    const ahead = senderThen - Date.now();
    const found = { bundle, senderNow: () => Date.now() + ahead };
    if (joined && costsItsPost(joined, bundle)) setOffer(found);
    else await accept(found);
  };
  // Not straight to the CCP, whose camera would still be pointing at the other phone.
  if (taken && joined) {
    return (
      <Screen title="You have the post">
        <p class="card relay-total" role="status">
          {describePost(joined.setup, joined.identity)}
        </p>
        <StayedBehind count={stayedBehind(joined.store, taken)} />
        <StartWork />
      </Screen>
    );
  }
  if (offer && joined) return <WhichPost phone={joined} offer={offer} onAccept={() => accept(offer)} />;
  return (
    <Screen title="Take over a post" back={joined ? "#/relay" : "#/join"}>
      {scanning ? (
        <BundleScanner onBundle={scanned} />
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

function StartWork() {
  return (
    <Button tone="primary" onClick={() => go("#/", { replace: true })}>
      Start work
    </Button>
  );
}

function WhichPost({ phone, offer, onAccept }: { phone: Phone; offer: Offer; onAccept: () => Promise<void> }) {
  const [attempt, fault] = useAttempt();
  const [receipt, setReceipt] = useState<Receipt | null>(null);
  const { bundle, senderNow } = offer;
  const { post, setup } = readHandover(bundle);
  const sameEvent = bundle.event === phone.setup.event.id;
  const [own, offered] = [describePost(phone.setup, phone.identity), describePost(setup, post)];
  const mayCollect = sameEvent && !phone.practice;
  const collect = async () => {
    setReceipt(await receive(phone.store, bundle, senderNow()));
    phone.syncSoon();
  };
  if (receipt) {
    return (
      <Screen title="You keep your post">
        <ReceiptCard receipt={receipt} behind={stayedBehind(phone.store, bundle)} />
        <StartWork />
      </Screen>
    );
  }
  return (
    <Screen title="Give up your post?" back="#/relay">
      <Notice tone="warning" title={`This phone is ${own}${sameEvent ? "" : ` at ${phone.setup.event.name}`}`} alert>
        {sameEvent
          ? `The code makes it ${offered} instead. To get your post back you would need a new join code or a hand-over.`
          : `The code moves it to ${setup.event.name}, as ${offered}. You can switch back under More.`}
      </Notice>
      <Button tone="primary" onClick={() => (mayCollect ? attempt(collect()) : go("#/relay"))}>
        {mayCollect ? "Keep my post, take the records" : "Keep my post"}
      </Button>
      <Button onClick={() => attempt(onAccept())}>Become {offered}</Button>
      {fault}
    </Screen>
  );
}
