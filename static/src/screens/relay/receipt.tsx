import { counted } from "../../lib/counted";
import type { Receipt } from "../../phone/relay/receiving";
import { usePhone } from "../../session";
import { Button, Notice } from "../../ui";
import { StayedBehind } from "./stayed-behind";

const SETUP_WARNINGS = {
  not_enclosed:
    "The other phone has a newer roster or scenario. Scan again with “With the roster and scenarios” ticked.",
  damaged: "The roster that came with these records is damaged, so this phone kept its own.",
  overtaken:
    "Another phone has taken over the names and scenarios. It lacked some changes that this phone had, and they are gone. Make them again there.",
};

export interface Collected {
  receipt: Receipt;
  /** How many confidential records came only in their public form. */
  behind: number;
}

export function ReceiptCard({ receipt: { fresh, known, refused, setup, server }, behind }: Collected) {
  const { local, store } = usePhone();
  return (
    <>
      <div class="card stack" role="status">
        <strong class="relay-total">{fresh ? `Collected ${counted(fresh, "record")}` : "No new records"}</strong>
        {known > 0 && <p>This phone already had {counted(known, "record")}.</p>}
        {setup === "taken" && <p>The roster and scenarios are updated.</p>}
        {fresh > 0 && (
          <p class="muted">
            {behind || local
              ? "They count on this phone now."
              : "They count now, and go to the server when this phone reaches it."}
            {!local &&
              behind > 0 &&
              fresh > behind &&
              ` All but ${behind} go to the server when this phone reaches it.`}
          </p>
        )}
      </div>
      {server === "followed" && (
        <Notice title="This event has a server now">
          <p>This phone has followed it to {store.meta.server?.address}, and sends its records there.</p>
          <Button href="#/server">See how that goes</Button>
        </Notice>
      )}
      {server === "unsigned" && (
        <Notice tone="warning" title="The other phone says that this event has a server">
          <p>A referee's phone follows only the desk's code, or a referee who has.</p>
          <Button href="#/server">Scan the desk's code</Button>
        </Notice>
      )}
      <StayedBehind count={behind} />
      {refused > 0 && (
        <Notice tone="warning" title={`Left out ${counted(refused, "record")}`}>
          Damaged, or beyond the author's role.
        </Notice>
      )}
      {setup !== "none" && setup !== "taken" && <Notice tone="warning">{SETUP_WARNINGS[setup]}</Notice>}
    </>
  );
}
